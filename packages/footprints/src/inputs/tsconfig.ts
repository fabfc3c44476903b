import { createRequire } from 'node:module';
import { readText } from '@testwire/core/system';
import { attempt } from '@testwire/core/util';
// The package's main entry is UMD, whose inner requires cannot be bundled.
import { parse } from 'jsonc-parser/lib/esm/main.js';

export const TSCONFIG: RegExp = /(^|\/)[jt]sconfig[^/]*\.json$/;

/** Lists a tsconfig and all that it extends or refers to. Compilers read these in native code, where no recorder sees it. */
export function tsconfigChain(first: string): string[] {
  const files = new Set([first]);
  for (const file of files) {
    const { resolve } = createRequire(file);
    const config: { extends?: string | string[]; references?: { path: string }[] } | undefined = attempt(() =>
      parse(readText(file)),
    );
    const referred = attempt(() => config?.references?.map(({ path }) => path.replace(/^(?!\.*\/)/, './')));
    for (const name of [config?.extends ?? [], referred ?? []].flat())
      for (const ending of ['', '.json', '/tsconfig.json']) {
        const found = attempt(() => resolve(name + ending));
        if (found?.endsWith('.json')) files.add(found);
      }
  }
  return [...files];
}
