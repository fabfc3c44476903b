import Module, { isBuiltin } from 'node:module';
import path from 'node:path';
import { wrapCalls } from '@testwire/core/system';
import { packageOf } from '@testwire/history';
import { isInstalled } from './paths.ts';
import type { LookupKind } from './report.ts';

/**
 * Calls back with the inputs that decide how each native `require` resolves, since Node does that without the fs module.
 * A failed `import` comes here too, because Node then checks what `require` would have found.
 */
export function watchRequires(onInput: (kind: LookupKind, file: string) => void): void {
  const searched =
    process.env.NODE_PATH?.split(path.delimiter).filter(
      (folder) => folder && !isInstalled(path.resolve(folder, 'any')),
    ) ?? [];
  wrapCalls(Module, '_resolveFilename', ([name, parent, , options], proceed) => {
    const { filename, id } = (parent ?? {}) as Partial<NodeJS.Module>;
    const from = filename ?? id;
    const paths = (options as { paths?: unknown } | undefined)?.paths;
    if (typeof name !== 'string' || isBuiltin(name) || !from) return proceed();
    if (!/^[.#]/.test(name) && !path.isAbsolute(name))
      for (const folder of searched) onInput('near', path.resolve(folder, name));
    let found: unknown;
    try {
      found = proceed();
      return found;
    } finally {
      const isPath = /^\.\.?([\\/]|$)/.test(name) || path.isAbsolute(name);
      for (const folder of Array.isArray(paths) ? paths.map(String) : [path.dirname(from)]) {
        const target = isPath
          ? path.resolve(folder, name)
          : path.resolve(folder, 'node_modules', packageOf(name) ?? name);
        // When one installed package resolves another, the loaded files already cover that.
        const isAmongPackages = isPath
          ? isInstalled(target)
          : filename && isInstalled(`${folder}${path.sep}`) && isInstalled(String(found));
        if (!isInstalled(from) || !isAmongPackages) onInput(isPath ? 'near' : found ? 'package' : 'missing', target);
      }
    }
  });
}
