import Module, { isBuiltin } from 'node:module';
import path from 'node:path';
import { wrapCalls } from '@testwire/core/system';
import { packageOf } from '@testwire/history';
import { isInstalled } from './paths.ts';
import type { LookupKind } from './report.ts';

/**
 * Calls back with what decides where each `require` of Node's own leads. Node looks for the file without the fs module.
 * An `import` that fails comes here too, because Node then asks what `require` would have found.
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
        // What a package finds among the packages counts through the files that it has found.
        const isAmongPackages = isPath
          ? isInstalled(target)
          : filename && isInstalled(`${folder}${path.sep}`) && isInstalled(String(found));
        if (!isInstalled(from) || !isAmongPackages) onInput(isPath ? 'near' : found ? 'package' : 'missing', target);
      }
    }
  });
}
