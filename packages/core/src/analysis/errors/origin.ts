import type { RawError } from '../../model/raw-error.ts';
import type { SourceFiles } from '../../model/source-files.ts';
import { parseAllFrames } from './stack.ts';

const IN_PACKAGE = /^((?:.*\/)?node_modules\/((?:@[^/]+\/)?[^/.][^/]*))\/(.+)$/s;

/**
 * Names the installed package in which an error arose, with its version and the place in it. A failure's stack keeps only the
 * project's frames, so it does not show this. `toolchain` matches the packages that load and run the tests.
 */
export function originOf({ place, stack = '' }: RawError, sources: SourceFiles, toolchain: RegExp): string | undefined {
  const origin = place ?? parseAllFrames(stack)[0];
  if (!origin || sources.owns(origin.file)) return undefined;
  const [, folder, name = '', file] = IN_PACKAGE.exec(origin.file.replaceAll('\\', '/')) ?? [];
  if (!folder || toolchain.test(name)) return undefined;
  const version = sources.versionIn(folder);
  return `${name}${version ? `@${version}` : ''} (${file}${origin.line ? `:${origin.line}` : ''})`;
}
