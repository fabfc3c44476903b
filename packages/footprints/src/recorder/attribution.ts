import path from 'node:path';
import type { Places } from '@testwire/core/model';
import { isWithin } from '@testwire/core/util';
import type { Use } from '@testwire/intercept';
import type { Callers } from './callers.ts';
import { findCallers } from './callers.ts';
import type { RunnerTraits } from './exceptions.ts';
import { isCopying, isLoading, isStartingUp, isSystemFile, readerOf, readsManifestOnly } from './exceptions.ts';
import { Observations } from './observations.ts';
import { isInstalled } from './paths.ts';
import type { LookupKind, UnseenWork } from './report.ts';
import { differsBetweenShells } from './shell-variables.ts';
import type { TestObservations } from './test-file.ts';

/** What a thread is doing, apart from running a test file. */
export type Phase =
  /** Running the config or the global setup. Accesses count for every file, and the results are compared. */
  | 'setup'
  /** Preparing for a test file, such as by creating its environment. Accesses count for every file. */
  | 'between'
  /** Compiling a module or resolving an import. Accesses do not count, because the runner is asked for the result again. */
  | 'compiler'
  /** Finding test files, reporting or tearing down. Accesses do not count, because this is repeated in every run. */
  | 'runner';

/** Attributes each access of one thread to a test file, to all test files, or to none. */
export class Attribution {
  readonly shared = new Observations();
  test: TestObservations | undefined;
  /** The running test file's own code has started. */
  hasBegun = false;
  phase: Phase;
  /** While this is set, it overrides both the phase and the running test file. */
  phaseOverride: 'compiler' | 'runner' | undefined;
  /** Tests can call the project's code outside their sandbox, such as a custom environment's, which outlives them. */
  hasOutlivingCode = false;
  /** The first thing that the config or the global setup did whose inputs cannot be seen. */
  unseenInSetup: UnseenWork | undefined;
  /** Nothing in these folders is an input: testwire's own files, and the runner's caches. */
  readonly ignored: string[];
  readonly #places: Places;
  readonly #traits: RunnerTraits;
  readonly #onCompilerRead: (file: string) => void;

  constructor(
    settings: Places & { ignored: string[] },
    traits: RunnerTraits,
    phase: Phase,
    onCompilerRead: (file: string) => void,
  ) {
    this.#places = settings;
    this.ignored = settings.ignored;
    this.#traits = traits;
    this.phase = phase;
    this.#onCompilerRead = onCompilerRead;
  }

  /** The observations that an access made now belongs to. */
  get current(): Observations | undefined {
    if (this.phaseOverride) return undefined;
    return this.test ?? (this.phase === 'setup' || this.phase === 'between' ? this.shared : undefined);
  }

  get isCompiling(): boolean {
    return (this.phaseOverride ?? (this.test ? undefined : this.phase)) === 'compiler';
  }

  isInput(file: string): boolean {
    return !isSystemFile(file) && !this.#traits.ownFiles.test(file) && !this.ignored.some((one) => isWithin(one, file));
  }

  /** Records a file access. Returns true if repeating it can add nothing until `current` changes. */
  file(file: string, use: Use): boolean {
    const { current } = this;
    if (!this.isInput(file)) return true;
    if (!current) {
      if (use === 'read' && isWithin(this.#places.root, file) && !isInstalled(file)) this.#onCompilerRead(file);
      return false;
    }
    const isPlain = use !== 'read' || isInstalled(file);
    if (isPlain && !this.hasOutlivingCode) {
      current.use(file, use === 'read' ? 'load' : use);
      return true;
    }
    const [callers, traits] = [findCallers(), this.#traits];
    let kind: Use | 'load' | 'manifest' = use;
    if (use === 'read' && isInstalled(file)) kind = 'load';
    else if (use === 'read' && readsManifestOnly(file, callers, traits, current === this.test)) kind = 'manifest';
    else if (use === 'read' && (isLoading(callers, traits) || callers.through.includes('internal/modules')))
      kind = 'load';
    current.use(file, kind);
    // Node's loader runs the text as it is, also if the runner has compiled the same file.
    if (kind === 'load' && !isInstalled(file) && !isLoading(callers, traits)) current.use(file, 'read');
    if (this.#outlives(callers)) this.shared.use(file, kind);
    return kind === use && !this.hasOutlivingCode;
  }

  input(kind: LookupKind, name: string): void {
    // What Node's own loader has found stays in its cache for later test files.
    if (this.current && this.isInput(name))
      (this.#traits.hasSandbox ? this.shared : this.current).addLookup(kind, name);
  }

  /** `owner` is the test file whose sandbox has this `process.env`. `isNative` means that Node read the variable for the caller. */
  variable(name: string, owner: TestObservations | undefined, isNative: boolean): void {
    const target = this.#readerOfVariables(owner);
    if (!target || target.has('variable', name)) return;
    if (isNative || differsBetweenShells(name)) {
      const callers = findCallers();
      const reader = readerOf(callers, this.#traits);
      const isReadByProject =
        target === this.test && this.hasBegun
          ? !this.#traits.ownCode.test(reader ?? '')
          : reader === callers.files[0] && callers.files.some((file) => this.#isProject(file));
      if (!isReadByProject) return;
      if (isNative && this.#outlives(callers)) this.shared.add('variable', name);
    }
    target.add('variable', name);
  }

  listing(owner: TestObservations | undefined): void {
    const target = this.#readerOfVariables(owner);
    if (target && !target.has('variables', 'all') && !isCopying(findCallers(), this.#traits))
      target.add('variables', 'all');
  }

  unseen(what: string): void {
    const { current } = this;
    if (!current) return;
    const callers = findCallers();
    if (!this.hasBegun && isStartingUp(callers, this.#traits)) return;
    const work = { what, callers: this.#inputsAmong(callers) };
    if (current === this.shared && this.phase === 'setup') this.unseenInSetup ??= work;
    else (this.#outlives(callers) ? this.shared : current).unseen ??= work;
  }

  /** If a child that starts now belongs only to the running test file, returns that file's observations and the calling files. */
  starterOfChild(): [TestObservations, string[]] | undefined {
    const { test } = this;
    if (!test || test !== this.current || !this.hasBegun || test.unseen) return undefined;
    const callers = findCallers();
    return this.#outlives(callers) ? undefined : [test, this.#inputsAmong(callers)];
  }

  #inputsAmong({ files }: Callers): string[] {
    return files.filter((file) => path.isAbsolute(file) && this.isInput(file));
  }

  /** The environment outside a sandbox is read only by code that outlives the test file. */
  #readerOfVariables(owner: TestObservations | undefined): Observations | undefined {
    return owner ?? (this.current && this.#traits.hasSandbox ? this.shared : this.current);
  }

  /** Says whether the caller outlives the test file. It may then cache what it read, and pass it to a later file. */
  #outlives({ files }: Callers): boolean {
    if (!this.test || !this.hasOutlivingCode) return false;
    const caller = files.find((file) => !this.#traits.ownCode.test(file));
    return caller !== undefined && !this.test.scripts.has(caller) && this.isInput(caller);
  }

  #isProject(file: string): boolean {
    return path.isAbsolute(file) && !isInstalled(file) && this.isInput(file);
  }
}
