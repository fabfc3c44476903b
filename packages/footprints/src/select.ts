import type { Outline } from './code/outline.ts';
import { changedParts, partsRun } from './code/outline.ts';
import type { Cause, Footprint, Group, Inputs, Module, SharedFootprint } from './footprint.ts';
import { describeChange, outputIn } from './inputs/keys.ts';

/** What is there now for one of the runner's projects, and what the store holds. */
export interface World {
  /** A hash of each key of the project's config. */
  config: Inputs;
  hashOf(key: string): string;
  /** Says whether anything may read a file that a test writes. */
  mayBeRead(file: string): boolean;
  /** Returns undefined until the runner has answered. */
  answerTo(question: string, wantsCode: boolean): string | undefined;
  /** These give the outline of a stored module, and of code that the runner has just compiled. */
  outlineOf(module: Module): Outline | undefined;
  outlineOfAnswer(hash: string): Outline | undefined;
  lineOf(module: Module, part: number): number | undefined;
  /** This gives the same object each time. */
  group(id: string): Group | undefined;
  shared(run: string): SharedFootprint | undefined;
}

export interface Change {
  reason: string;
  /** The input that differs. */
  key?: string;
  /** The file is sure to do something again whose inputs cannot be seen, so it need not be recorded. */
  cause?: Cause;
}

/** The runner has to answer a question first. */
export const PENDING = 'pending';
export type Verdict = Change | { pass: Footprint } | typeof PENDING;
type Finding = Change | typeof PENDING | undefined;

export const FAILED = 'it failed';
const DAMAGED = { reason: 'its stored pass is damaged' };
const ASK = 'ask:';
/** Comparing functions takes a parse, so older passes serve only if their modules compile to the same code. */
const MOST_COMPARED = 2;

/** Returns the first change. Without one, it goes through all the items, so that their questions are asked together. */
function firstOf<T>(items: Iterable<T>, find: (item: T) => Finding): Finding {
  let found: Finding;
  for (const item of items) {
    found = find(item) ?? found;
    if (found && found !== PENDING) break;
  }
  return found;
}

/** Decides which passes still hold. It reads nothing but its `World`, and compares each group once. */
export class Selector {
  readonly #world: World;
  readonly #findings = new Map<string, Change | undefined>();
  readonly #changedParts = new Map<Module, [outline: Outline, parts: number[]]>();

  constructor(world: World) {
    this.#world = world;
  }

  /** `footprints` are those of one test file, newest first. The newest one that is unchanged decides. */
  judge(footprints: Iterable<Footprint>): Verdict {
    let first: Change | undefined;
    let count = 0;
    for (const footprint of footprints) {
      const shared = this.#world.shared(footprint.run);
      const reason = footprint.uncacheableReason ?? (shared ? shared.uncacheableReason : DAMAGED.reason);
      // After anything but a pass, only a run can show that the file passes again.
      if (reason && !first) {
        const cause = footprint.uncacheableReason ? footprint.cause : shared?.cause;
        return cause && !this.#inConfig(footprint) && !this.#inInputs(cause.inputs) ? { reason, cause } : { reason };
      }
      const change = shared ? this.#changeIn(footprint, shared, count++ < MOST_COMPARED) : DAMAGED;
      if (change === PENDING) return change;
      first ??= change;
      if (change) continue;
      if (reason) break;
      return { pass: footprint };
    }
    return first ?? { reason: 'it has no recent pass' };
  }

  /** Looks first at what is on disk, then at the edited modules, and only then has the runner work on the rest. */
  #changeIn(footprint: Footprint, shared: SharedFootprint, comparesFunctions: boolean): Finding {
    const { run, inputs, groups } = footprint;
    const inGroup = (id: string): Finding => this.#once(id, () => this.#inInputs(this.#world.group(id)?.inputs));
    const inModules = (edited: boolean): Finding =>
      firstOf(groups, ([id, ran]) => {
        const module = this.#world.group(id)?.module;
        const isEdited = module?.file !== undefined && this.#world.hashOf(`file:${module.file}`) !== module.content;
        if (!module || isEdited !== edited || (module.isPlain && !edited)) return undefined;
        const isFollowed = comparesFunctions && !shared.late?.includes(module.file ?? '');
        return this.#inModule(module, edited, isFollowed ? ran : undefined);
      });
    return (
      this.#once(`run ${run}`, () => this.#inInputs(shared.inputs) ?? firstOf(shared.groups, inGroup)) ??
      this.#inConfig(footprint) ??
      this.#inInputs(inputs) ??
      firstOf(groups, ([id]) => inGroup(id)) ??
      inModules(true) ??
      firstOf([() => firstOf(groups, ([id]) => this.#inLookups(id)), () => inModules(false)], (find) => find())
    );
  }

  #inConfig({ config: id }: Footprint): Finding {
    return this.#once(`config ${id}`, () => {
      const [before, now] = [this.#world.group(id)?.inputs, this.#world.config];
      const name = before && Object.keys({ ...before, ...now }).find((key) => before[key] !== now[key]);
      if (!before) return DAMAGED;
      return name === undefined ? undefined : { key: `config:${name}`, reason: describeChange(`config:${name}`) };
    });
  }

  #inInputs(inputs: Inputs | undefined): Change | undefined {
    for (const key in inputs) {
      if (key.startsWith(ASK) || this.#world.hashOf(key) === inputs[key]) continue;
      const output = outputIn(key);
      if (output === undefined || this.#world.mayBeRead(output)) return { key, reason: describeChange(key) };
    }
    return inputs ? undefined : DAMAGED;
  }

  #inLookups(id: string): Finding {
    const { inputs = {}, importer } = this.#world.group(id) ?? {};
    const changed = { reason: `an import ${importer ? `in ${importer} ` : ''}leads elsewhere` };
    return this.#once(`lookups ${id}`, () =>
      firstOf(Object.keys(inputs), (key) => {
        const answer = key.startsWith(ASK) ? this.#world.answerTo(key.slice(ASK.length), false) : inputs[key];
        return answer === undefined ? PENDING : answer === inputs[key] ? undefined : changed;
      }),
    );
  }

  #inModule(module: Module, isEdited: boolean, ran: string | undefined): Finding {
    const world = this.#world;
    const { file = 'a module that a plugin makes', question, compiled } = module;
    const answer = world.answerTo(question, isEdited);
    if (answer === undefined) return PENDING;
    if (answer === compiled) return undefined;
    if (answer === 'error') return { reason: `${file} does not compile` };
    if (!isEdited) return { reason: `${file} compiles to other code` };
    if (ran === undefined) return { reason: `${file} changed` };
    if (!this.#changedParts.has(module)) {
      const before = world.outlineOf(module);
      const after = before && world.outlineOfAnswer(answer);
      this.#changedParts.set(module, before && after ? [before, changedParts(before, after)] : [[], [0]]);
    }
    const [outline, parts] = this.#changedParts.get(module) as [Outline, number[]];
    const part = parts.find(partsRun(outline, ran));
    if (part === undefined) return undefined;
    const line = part ? world.lineOf(module, part) : undefined;
    return { reason: part ? `a function ${line ? `at ${file}:${line}` : `in ${file}`} changed` : `${file} changed` };
  }

  #once(key: string, find: () => Finding): Finding {
    if (this.#findings.has(key)) return this.#findings.get(key);
    const found = find();
    if (found !== PENDING) this.#findings.set(key, found);
    return found;
  }
}
