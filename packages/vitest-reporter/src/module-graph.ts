import path from 'node:path';
import type { ImportsByFile } from '@testwire/core/model';
import { groupBy } from '@testwire/core/util';
import { followImports, mayBeBuilt } from '@testwire/history';
import type { TestModule, TestProject } from 'vitest/node';

interface ModuleGraph {
  fileToModulesMap: Map<string, unknown>;
  getModulesByFile(file: string): Set<{ importedModules: Set<{ file: string | null }> }> | undefined;
}

/** Vite has a graph for each environment since version 6, and a single one before that. A browser has its own server. */
function graphsOf({ vite, browser }: TestProject): ModuleGraph[] {
  return [vite, browser?.vite ?? []]
    .flat()
    .flatMap((server): ModuleGraph[] =>
      server.environments
        ? Object.values(server.environments).map(({ moduleGraph }) => moduleGraph)
        : [server.moduleGraph],
    );
}

/** Lists what the failed test files import, from the modules that Vite has served. A green run gives an empty graph. */
export function importGraph(modules: readonly TestModule[]): ImportsByFile {
  const graph: ImportsByFile = {};
  const failed = modules.filter((module) => !module.ok());
  for (const [project, own] of groupBy(failed, (module) => module.project)) {
    const graphs = graphsOf(project);
    const nodesOf = (file: string) => graphs.flatMap((served) => [...(served.getModulesByFile(file) ?? [])]);
    // Vite never sees a file that is only type-checked, so nothing is known about its imports.
    const starts = new Set(own.map(({ moduleId }) => moduleId).filter((file) => nodesOf(file).length));
    followImports(graph, [...starts], (file) => {
      const imported = nodesOf(file)
        .flatMap(({ importedModules }) => [...importedModules])
        .flatMap((node) => (node.file && path.isAbsolute(node.file) ? node.file : []));
      return starts.has(file) ? [...imported, ...project.config.setupFiles] : imported;
    });
  }
  return graph;
}

/** Lists the scripts that Vite has served or resolved, and that may be build output. */
export function builtImports(modules: readonly TestModule[]): string[] {
  const graphs = [...new Set(modules.map((module) => module.project))].flatMap(graphsOf);
  return graphs.flatMap(({ fileToModulesMap }) => [...fileToModulesMap.keys()].filter(mayBeBuilt));
}
