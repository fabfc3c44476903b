import path from 'node:path';
import type { Test } from '@jest/reporters';
import { followImports, specifiersIn } from '@testwire/core/analysis';
import type { ImportGraph } from '@testwire/core/model';
import { Workspace } from '@testwire/core/system';
import { groupBy } from '@testwire/core/util';
import { indexedImports, resolveImport } from './internals.ts';

/** Lists what the failed test files import, from the index of files that Jest built at its start. */
export function importGraph(failed: Test[]): ImportGraph {
  const graph: ImportGraph = {};
  for (const [context, tests] of groupBy(failed, (test) => test.context)) {
    const { config } = context;
    const workspace = new Workspace(config.rootDir);
    const starts = new Set(tests.map((test) => test.path));
    followImports(graph, [...starts], (file) => {
      // Jest's index ends at its roots, so it lacks the other packages of a workspace.
      const names = indexedImports(context, file) ?? specifiersIn(workspace.lines(file)?.join('\n') ?? '');
      const imported = names
        .flatMap((name) => resolveImport(context, file, name) ?? [])
        .filter((other) => path.isAbsolute(other));
      return starts.has(file) ? [...imported, ...config.setupFiles, ...config.setupFilesAfterEnv] : imported;
    });
  }
  return graph;
}
