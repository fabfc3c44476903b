import type { Fingerprint } from './fingerprint.ts';
import { changedParts, unpackFlags } from './fingerprint.ts';
import type { Footprint, Group, Inputs, SharedFootprint } from './footprint.ts';
import { describeChange } from './inputs.ts';

/** What is there now, and what the store holds. */
export interface World {
  hashOf(key: string): string;
  /** Returns undefined if the module no longer parses. */
  fingerprintOf(file: string, keepsTypes: boolean): Fingerprint | undefined;
  group(id: string): Group | undefined;
  shared(run: string): SharedFootprint | undefined;
}

/** A module that has to compile for a pass to hold, to code whose hash starts with `compiled`. */
export interface Condition {
  file: string;
  isEsm?: boolean;
  compiled: string;
}

export type Verdict = { reason: string } | { pass: Footprint; conditions: Condition[] };

interface GroupState {
  /** Why no test file that has this group can be reused. */
  change?: string;
  module?: Group['module'];
  /** The parts of the module whose code differs. This is set only if the file does. */
  parts?: number[];
  condition?: Condition;
}

const DAMAGED = 'its stored pass is damaged';
export const FAILED = 'it failed';

/** Decides which passes still hold. It reads nothing but its `World`, and compares each group once. */
export class Selector {
  readonly #world: World;
  readonly #groups = new Map<string, GroupState>();
  readonly #runs = new Map<string, string | undefined>();

  constructor(world: World) {
    this.#world = world;
  }

  /** `footprints` are those of one test file, newest first. The newest one that is unchanged decides. */
  judge(footprints: Iterable<Footprint>, setup: string, readsTypes: boolean): Verdict {
    let first: string | undefined;
    for (const footprint of footprints) {
      const shared = this.#world.shared(footprint.run);
      const doubt = footprint.doubt ?? (shared ? shared.doubt : DAMAGED);
      // After anything but a pass, only a run can show that the file passes again.
      if (doubt && !first) return { reason: doubt };
      const change =
        footprint.setup === setup
          ? this.#changeIn(footprint, readsTypes)
          : "the runner's config, flags or version changed";
      first ??= change;
      if (change) continue;
      if (doubt) break;
      const conditions = footprint.groups.flatMap(([id]) => this.#stateOf(id, readsTypes).condition ?? []);
      return { pass: footprint, conditions };
    }
    return { reason: first ?? 'it has no recent pass' };
  }

  #changeIn({ run, inputs, groups }: Footprint, readsTypes: boolean): string | undefined {
    const general = this.#changeInRun(run) ?? this.#changeInInputs(inputs);
    if (general) return general;
    for (const [id, ran] of groups) {
      const { change, module, parts } = this.#stateOf(id, readsTypes);
      if (change) return change;
      if (!module || !parts) continue;
      const part = ran === undefined ? 0 : parts.find(unpackFlags(ran));
      if (part !== undefined)
        return part
          ? `a function at ${module.file}:${module.fingerprint?.[part]?.[2]} changed`
          : `${module.file} changed`;
    }
    return undefined;
  }

  #changeInRun(run: string): string | undefined {
    if (!this.#runs.has(run)) {
      const shared = this.#world.shared(run);
      const inGroups = (): string | undefined =>
        shared?.groups.map((id) => this.#stateOf(id, false).change).find(Boolean);
      this.#runs.set(run, shared ? (this.#changeInInputs(shared.inputs) ?? inGroups()) : DAMAGED);
    }
    return this.#runs.get(run);
  }

  #changeInInputs(inputs: Inputs): string | undefined {
    for (const key in inputs) if (this.#world.hashOf(key) !== inputs[key]) return describeChange(key);
    return undefined;
  }

  #stateOf(id: string, readsTypes: boolean): GroupState {
    const key = readsTypes ? `${id}+` : id;
    const state = this.#groups.get(key) ?? this.#compare(this.#world.group(id), readsTypes);
    this.#groups.set(key, state);
    return state;
  }

  #compare(group: Group | undefined, readsTypes: boolean): GroupState {
    const change = group ? this.#changeInInputs(group.inputs) : DAMAGED;
    if (change || !group?.module) return { change };
    const { module } = group;
    const { file, isEsm, content, compiled, fingerprint } = module;
    if (this.#world.hashOf(`file:${file}`) === content)
      return { condition: readsTypes ? { file, isEsm, compiled } : undefined };
    const current = fingerprint && this.#world.fingerprintOf(file, readsTypes);
    return {
      module,
      parts: fingerprint && current ? changedParts(fingerprint, current) : [0],
      // A plugin may add an import for a name that any function uses, so the compiled imports must stay the same.
      condition: { file, isEsm, compiled: compiled.replace(/ .*/, '') },
    };
  }
}
