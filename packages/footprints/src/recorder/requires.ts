import Module, { isBuiltin } from 'node:module';
import path from 'node:path';
import { packageOf } from '@testwire/core/analysis';
import { wrapCalls } from '@testwire/core/system';
import { isInstalled } from './paths.ts';

/** Calls back with what decides where each `require` of Node's own leads. Node looks for the file without the fs module. */
export function watchRequires(onInput: (kind: 'near' | 'package', file: string) => void): void {
  const searched =
    process.env.NODE_PATH?.split(path.delimiter).filter(
      (folder) => folder && !isInstalled(path.resolve(folder, 'any')),
    ) ?? [];
  wrapCalls(Module, '_resolveFilename', ([name, parent, , options], proceed) => {
    const from = (parent as NodeJS.Module | undefined)?.filename;
    const paths = (options as { paths?: unknown } | undefined)?.paths;
    if (typeof name !== 'string' || isBuiltin(name) || !from) return proceed();
    for (const folder of Array.isArray(paths) ? paths.map(String) : [path.dirname(from)]) {
      const isPath = /^\.\.?([\\/]|$)/.test(name) || path.isAbsolute(name);
      const target = isPath
        ? path.resolve(folder, name)
        : path.resolve(folder, 'node_modules', packageOf(name) ?? name);
      // What a package finds among the packages follows from which are installed.
      if (!isInstalled(from) || !isInstalled(isPath ? target : `${folder}${path.sep}`))
        onInput(isPath ? 'near' : 'package', target);
    }
    if (!/^[.#]/.test(name) && !path.isAbsolute(name))
      for (const folder of searched) onInput('near', path.resolve(folder, name));
    return proceed();
  });
}
