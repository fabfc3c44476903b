import path from 'node:path';
import { isManifest, objectIn } from '@testwire/history';
import type { Edit } from './edit-list.ts';
import { filesWithout, textOf } from './edit-list.ts';

const ENVIRONMENT = /(^|\/)(\.env[^/]*|[^/]*\.env|\.npmrc)$/;

const scriptsIn = (text?: string): string => JSON.stringify(objectIn(text).scripts ?? {});

/** Says whether an edit may change how the test script starts its runner. `scripts` is the text of the project's scripts. */
export function isScriptInput(edit: Edit, scripts: string): boolean {
  const { file, after } = edit.change;
  if (isManifest(file)) return scriptsIn(textOf(after)) !== scriptsIn(textOf(filesWithout([edit]).get(file)));
  return ENVIRONMENT.test(file) || scripts.split(/[\s"'=/\\]/).includes(path.posix.basename(file));
}
