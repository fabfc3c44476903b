import type { ModuleModel } from './code/model.ts';
import { EditedModules } from './edited-modules.ts';
import type { Footprint, Group, Inputs, Module, SharedFootprint, UnseenWorkCause } from './footprint.ts';
import { describeChange, outputIn } from './inputs/keys.ts';
import { ModuleGraph } from './module-graph.ts';

/** All that selection reads: the current state of one of the runner's projects, and the store. */
export interface World {
  /** A hash of each key of the project's config. */
  config: Inputs;
  hashOf(key: string): string;
  /** Says whether anything may read a file that a test writes. */
  mayBeRead(file: string): boolean;
  /** Returns undefined until the runner has answered. */
  answerTo(question: string, wantsCode: boolean): string | undefined;
  /** These give the model of a stored module, and of code that the runner has just compiled. */
  modelOf(module: Module): ModuleModel | undefined;
  modelOfAnswer(hash: string): ModuleModel | undefined;
  lineOf(module: Module, part: number): number | undefined;
  /** This gives the same object each time. */
  group(id: string): Group | undefined;
  shared(run: string): SharedFootprint | undefined;
}

export interface Rerun {
  reason: string;
  /** The input that differs. */
  key?: string;
  /** The file is sure to repeat its unseen work, so recording it would be useless. */
  cause?: UnseenWorkCause;
}

/** The runner has to answer a question first. */
export const PENDING = 'pending';
export type Verdict = Rerun | { pass: Footprint } | typeof PENDING;
type Finding = Rerun | typeof PENDING | undefined;

export const FAILED = 'it failed';
const DAMAGED = { reason: 'its stored pass is damaged' };
const ASK = 'ask:';
/** Only this many footprints are compared function by function, which needs a parse. Older ones must match in compiled code. */
const MAX_COMPARED = 2;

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
  /** The modules that were found to differ from a footprint. */
  readonly editedFiles = new Set<string>();
  readonly #world: World;
  readonly #findings = new Map<string, Rerun | undefined>();
  readonly #edits: EditedModules;

  constructor(world: World) {
    this.#world = world;
    const currentModelOf = (module: Module): ModuleModel | undefined => {
      const answer = this.#isEdited(module) ? world.answerTo(module.question, true) : module.compiled;
      return answer === module.compiled ? world.modelOf(module) : world.modelOfAnswer(answer ?? '');
    };
    this.#edits = new EditedModules({ ...world, currentModelOf });
  }

  /** `footprints` are those of one test file, newest first. The newest one that is unchanged decides. */
  decide(footprints: Iterable<Footprint>): Verdict {
    let first: Rerun | undefined;
    let count = 0;
    for (const footprint of footprints) {
      const shared = this.#world.shared(footprint.run);
      const reason = footprint.uncacheableReason ?? (shared ? shared.uncacheableReason : DAMAGED.reason);
      // After anything but a pass, only a run can show that the file passes again.
      if (reason && !first) {
        const cause = footprint.uncacheableReason ? footprint.cause : shared?.cause;
        return cause && !this.#inConfig(footprint) && !this.#inInputs(cause.inputs) ? { reason, cause } : { reason };
      }
      const change = shared ? this.#changeIn(footprint, shared, count++ < MAX_COMPARED) : DAMAGED;
      if (change === PENDING) return change;
      first ??= change;
      if (change) continue;
      if (reason) break;
      return { pass: footprint };
    }
    return first ?? { reason: 'it has no recent pass' };
  }

  /** Says whether a file's newest footprint is that of a failure, and nothing in it has changed. */
  failsUnchanged([footprint]: Iterable<Footprint>): boolean | typeof PENDING {
    const isWhole = footprint?.uncacheableReason === FAILED && !footprint.isPartial;
    const shared = isWhole ? this.#world.shared(footprint.run) : undefined;
    const change = footprint && shared ? this.#changeIn(footprint, shared, true) : DAMAGED;
    return change === PENDING ? change : !change;
  }

  /** Checks the cheapest inputs first: files on disk, then edited modules, and last what the runner must resolve or compile. */
  #changeIn(footprint: Footprint, shared: SharedFootprint, comparesFunctions: boolean): Finding {
    const { run, inputs, groups } = footprint;
    const inGroup = (id: string): Finding => this.#once(id, () => this.#inInputs(this.#world.group(id)?.inputs));
    let graph: ModuleGraph | undefined;
    const reasonFor = (module: Module): string | undefined => {
      if (!comparesFunctions) return `${module.file} changed`;
      graph ??= new ModuleGraph(footprint, shared, this.#world);
      return this.#edits.reasonFor(module, graph);
    };
    const inModules = (edited: boolean): Finding =>
      firstOf(groups, ([id]) => {
        const module = this.#world.group(id)?.module;
        if (!module || this.#isEdited(module) !== edited || (module.isPlain && !edited)) return undefined;
        return this.#inModule(module, edited, reasonFor);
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

  #inInputs(inputs: Inputs | undefined): Rerun | undefined {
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

  #inModule(module: Module, isEdited: boolean, reasonFor: (module: Module) => string | undefined): Finding {
    const { file = 'a module that a plugin makes', question, compiled } = module;
    const answer = this.#world.answerTo(question, isEdited);
    if (answer === undefined) return PENDING;
    if (answer === compiled) return undefined;
    if (answer === 'error') return { reason: `${file} does not compile` };
    if (!isEdited) return { reason: `${file} compiles to other code` };
    const reason = reasonFor(module);
    return reason === undefined ? undefined : { reason };
  }

  #isEdited({ file, content }: Module): boolean {
    const isEdited = file !== undefined && this.#world.hashOf(`file:${file}`) !== content;
    if (isEdited) this.editedFiles.add(file);
    return isEdited;
  }

  #once(key: string, find: () => Finding): Finding {
    if (this.#findings.has(key)) return this.#findings.get(key);
    const found = find();
    if (found !== PENDING) this.#findings.set(key, found);
    return found;
  }
}
