import { realpathSync } from 'node:fs';
import path from 'node:path';
import type { Test } from '@jest/reporters';
import type { ImportsByFile } from '@testwire/core/model';
import { findUp, manifestIn, Workspace } from '@testwire/core/system';
import { groupBy } from '@testwire/core/util';
import { followImports, mayBeBuilt, packageOf, specifiersIn } from '@testwire/history';
import { indexedImports, resolveImport } from './internals.ts';

/** Lists what the failed test files import, from the index of files that Jest built at its start. */
export function importGraph(failed: Test[]): ImportsByFile {
  const graph: ImportsByFile = {};
  for (const [context, tests] of groupBy(failed, (test) => test.context)) {
    const { config } = context;
    const workspace = new Workspace(config.rootDir);
    const starts = new Set(tests.map((test) => test.path));
    followImports(graph, [...starts], (file) => {
      // Jest's index covers only its `roots`, so it lacks the other packages of a workspace.
      const names = indexedImports(context, file) ?? specifiersIn(workspace.lines(file)?.join('\n') ?? '');
      const imported = names
        .flatMap((name) => resolveImport(context, file, name) ?? [])
        .filter((other) => path.isAbsolute(other));
      return starts.has(file) ? [...imported, ...config.setupFiles, ...config.setupFilesAfterEnv] : imported;
    });
  }
  return graph;
}

/**
 * Lists the scripts that may be build output, among what the test files import themselves and the linked packages that
 * their project depends on. A green run cannot afford to follow every import.
 */
export function builtImports(tests: Test[]): string[] {
  const files = new Set<string>();
  for (const [context, own] of groupBy(tests, (test) => test.context)) {
    const home = findUp(context.config.rootDir, ['package.json']) ?? context.config.rootDir;
    const { dependencies, devDependencies } = manifestIn(home);
    const isLink = (name: string): boolean => {
      const entry = path.join('node_modules', name);
      const holder = findUp(home, [entry]);
      return holder !== undefined && !realpathSync(path.join(holder, entry)).includes('node_modules');
    };
    const linked = new Set(Object.keys({ ...dependencies, ...devDependencies }).filter(isLink));
    for (const { path: test } of own) {
      const direct = indexedImports(context, test) ?? [];
      const names = direct.filter((name) => mayBeBuilt(`${name}/index.js`) || linked.has(packageOf(name) ?? ''));
      for (const name of test === own[0].path ? [...names, ...linked] : names)
        files.add(resolveImport(context, test, name) ?? '');
    }
  }
  return [...files].filter(mayBeBuilt);
}
