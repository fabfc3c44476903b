import path from 'node:path';
import type { Reach, ReachedFunction } from '@testwire/core/model';
import { unpackFlags } from './fingerprint.ts';
import type { Footprint, Group, Inputs, SharedFootprint } from './footprint.ts';
import { placesOf } from './places.ts';
import { keyOf, Store } from './store.ts';

const namesIn = (inputs: Inputs, kind: string): string[] =>
  Object.keys(inputs).flatMap((key) => (key.startsWith(`${kind}:`) ? key.slice(kind.length + 1) : []));

/** Reads a footprint as the files and the lines that the test file reached. `root` is where its paths start. */
export function reachOf(
  root: string,
  footprint: Footprint,
  shared: SharedFootprint | undefined,
  groupOf: (id: string) => Group | undefined,
): Reach {
  const ids = [...footprint.groups, ...(shared?.groups ?? []).map((id) => [id])];
  const groups = ids.map(([id = '', ran]) => ({ group: groupOf(id), ran }));
  const inputs = [footprint.inputs, shared?.inputs ?? {}, ...groups.map(({ group }) => group?.inputs ?? {})];
  const absolute = (name: string): string => path.resolve(root, name);
  const read = inputs.flatMap((one) => namesIn(one, 'file')).filter((name) => !name.includes('node_modules/'));
  const reach: Reach = {
    file: absolute(footprint.file),
    project: footprint.project,
    passed: !footprint.doubt,
    complete: !footprint.isPartial && shared !== undefined && groups.every(({ group }) => group),
    files: new Map(),
    folders: inputs.flatMap((one) => namesIn(one, 'folder')).map(absolute),
    variables: Object.fromEntries(
      inputs.flatMap((one) => namesIn(one, 'variable').map((name) => [name, one[`variable:${name}`] as string])),
    ),
  };
  for (const { group: { module } = {}, ran } of groups) {
    if (!module) continue;
    const hasRun = unpackFlags(ran ?? '');
    const functions = (): ReachedFunction[] =>
      (module.fingerprint ?? [])
        .slice(1)
        .map(([, , firstLine, lastLine], at) => ({ firstLine, lastLine, ran: hasRun(at + 1) }));
    reach.files.set(absolute(module.file), {
      content: module.content,
      functions: ran === undefined ? undefined : functions,
    });
  }
  for (const name of read)
    reach.files.set(absolute(name), { content: inputs.map((one) => one[`file:${name}`]).find(Boolean) as string });
  return reach;
}

/** Gives what each test file reached when it last ran under `--affected`, whether it passed or not. */
export function* keptReaches(cwd: string, stateDir: string): Generator<Reach> {
  const [store, { root }] = [new Store(cwd, stateDir), placesOf(cwd)];
  const groups = new Map<string, Group | undefined>();
  const groupOf = (id: string): Group | undefined =>
    (groups.has(id) ? groups : groups.set(id, store.group(id))).get(id);
  const read = (footprint: Footprint): Reach => reachOf(root, footprint, store.shared(footprint.run), groupOf);
  const before = (footprint: Footprint): Reach | undefined => {
    const [, earlier] = store.footprintsOf(keyOf(footprint));
    return earlier && read(earlier);
  };
  for (const footprint of store.newest()) yield { ...read(footprint), earlier: () => before(footprint) };
}
