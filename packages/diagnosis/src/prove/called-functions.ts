import { groupBy } from '@testwire/core/util';
import { endOf, functionsOf, startOf } from '@testwire/syntax';
import type { Change } from './change.ts';
import { defaultExportKey, scriptOf } from './code.ts';
import type { DeclaredTest } from './declared-tests.ts';
import type { Unit } from './unit.ts';
import { emptyFunctionUnits } from './unit.ts';

const MAIN_EXPORT = /(?:export default|module\.exports =) (?:async )?(?:function\*? |class |\w+\((?=\w+\)))?([\w$]+)/;
/** A property that these prototypes have is more likely the built-in method than one of the project's. */
const BUILT_IN = [Array.prototype, String.prototype, Map.prototype, Set.prototype, Promise.prototype];

interface CalledFunctions {
  units: Unit[];
  /** At least one is certainly the project's function, and not just named like a built-in method. */
  isCertain: boolean;
}

/** Finds the project's functions that each test calls itself, by their names. `loaded` has the scripts that the tests ran. */
export function calledFunctions(
  change: Change,
  loaded: string[],
  tests: DeclaredTest[],
): Map<DeclaredTest, CalledFunctions> {
  const importsOf = ({ imports }: DeclaredTest): string[] =>
    imports.flatMap(({ imported, local, source }) =>
      imported === 'default' ? [local, defaultExportKey(source)] : imported,
    );
  const wanted = new Set(tests.flatMap((test) => [...importsOf(test), ...test.properties]));
  const named = loaded.flatMap((file) => {
    const [text, main] = [change.textOf(file), defaultExportKey(file)];
    const script =
      wanted.has(main) || [...wanted].some((name) => text.includes(name)) ? scriptOf(file, text) : undefined;
    if (!script) return [];
    const edited = { file, after: { content: Buffer.from(text), mode: 'file' as const } };
    const mains = ['default', 'exports', MAIN_EXPORT.exec(text)?.[1]];
    const all = functionsOf(script);
    return all.flatMap(({ node, name: own, fullName = '', wrappedAs }) => {
      const name = own === 'constructor' ? fullName.split('.')[0] : (own ?? wrappedAs);
      const isMember = own !== 'constructor' && (fullName.includes('.') || node.type.endsWith('Method'));
      const isLocal = all.some((outer) => startOf(outer.node) < startOf(node) && endOf(outer.node) >= endOf(node));
      const names = [name ?? '', ...(name && mains.includes(name) && !isLocal ? [main] : [])];
      const isImportable = !isLocal && (!isMember || /^(module\.)?exports\./.test(fullName));
      const units = names.some((one) => wanted.has(one)) ? emptyFunctionUnits(edited, script, node, name) : [];
      return units.flatMap((unit) => names.map((one) => ({ name: one, unit, isImportable })));
    });
  });
  const byName = groupBy(named, ({ name }) => name);
  return new Map(
    tests.map((test) => {
      const imported = importsOf(test).flatMap((name) => byName.get(name)?.filter((one) => one.isImportable) ?? []);
      const members = [...test.properties].flatMap((name) => byName.get(name) ?? []);
      const isCertain = imported.length > 0 || members.some(({ name }) => !BUILT_IN.some((owner) => name in owner));
      return [test, { units: [...new Set([...imported, ...members].map(({ unit }) => unit))], isCertain }];
    }),
  );
}

/** Says whether a test imports only its assertion library or the runner's own functions. */
export function importsOnlyAssertions({ imports }: DeclaredTest): boolean {
  const tools = imports.filter(({ local }) => /^(expect|assert)/.test(local)).map(({ source }) => source);
  return imports.every(({ source }) => tools.includes(source) && !source.startsWith('.'));
}
