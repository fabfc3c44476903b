import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { findUp } from '@testwire/core/system';

const DIST = path.join(findUp(fileURLToPath(new URL('.', import.meta.url)), ['dist/cli.cjs']) ?? '', 'dist');

/** Returns the path of a file that the build puts beside the command, such as a runner's start script. */
export function builtFile(name: string): string {
  return path.join(DIST, name);
}
