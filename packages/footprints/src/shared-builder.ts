import type { FootprintBuilder } from './builder.ts';
import { SECRET_NAME } from './builder.ts';
import { packOffsets, unpackOffsets } from './code/outline.ts';
import type { SharedFootprint } from './footprint.ts';
import type { InputHasher } from './inputs/hasher.ts';
import { isAmong } from './recorder/paths.ts';
import type { Report } from './recorder/report.ts';

/** Builds what counts for all the test files of a run, as the reports come in. */
export class SharedBuilder {
  readonly #footprint: SharedFootprint = { inputs: {}, groups: [], compilerReads: {} };
  readonly #builder: FootprintBuilder;
  readonly #hasher: InputHasher;
  readonly #isClean: (text: string) => boolean;
  readonly #testFiles: Set<string>;
  readonly #written = new Set<string>();
  readonly #compilerReads = new Set<string>();
  /** It has changed since the last call of `take`. */
  isNew = true;

  constructor(builder: FootprintBuilder, hasher: InputHasher, testFiles: string[], isClean: (text: string) => boolean) {
    [this.#builder, this.#hasher, this.#testFiles, this.#isClean] = [builder, hasher, new Set(testFiles), isClean];
  }

  get cause(): Pick<SharedFootprint, 'cause' | 'uncacheableReason'> {
    return this.#footprint;
  }

  /** `isSetup` says that the report is of the config and the global setup. */
  add({ shared: { inputs, unseen }, compilerReads, late }: Report, isSetup: boolean): void {
    for (const [code, ran] of late) {
      const known = this.#footprint.late ?? {};
      this.#footprint.late = {
        ...known,
        [code]: packOffsets([...new Set([...unpackOffsets(known[code] ?? ''), ...ran])]),
      };
      this.isNew = true;
    }
    for (const file of compilerReads) this.#compilerReads.add(file);
    if (unseen && !this.#footprint.cause) {
      this.#footprint.cause = this.#builder.causeOf(unseen, []);
      this.revoke(`code that serves every test file ${unseen.what}`);
    }
    for (const [kind, name] of inputs) if (kind === 'output' || kind === 'appended') this.#written.add(name);
    // Files that shared code writes count only for the tests that read them. So do test files, which the runner reads before it starts them.
    const own = inputs.filter(([, name]) => !isAmong(this.#written, name) && (isSetup || !this.#testFiles.has(name)));
    if (!own.length) return;
    // A program that the setup starts may create a path that the setup checked earlier, so the earlier state is dropped.
    const built = this.#builder.build({
      inputs: own.map(([kind, name, state]) => (/^(exists|folder)$/.test(kind) ? [kind, name] : [kind, name, state])),
    });
    if (!this.#isClean(Object.keys(built.inputs).join('\n')))
      Object.assign(built, { inputs: {}, uncacheableReason: SECRET_NAME });
    const footprint = this.#footprint;
    footprint.inputs = { ...built.inputs, ...footprint.inputs };
    footprint.groups = [...new Set([...footprint.groups, ...built.groups.map(([id]) => id)])];
    footprint.uncacheableReason ??= built.uncacheableReason;
    this.isNew = true;
  }

  addInputs(keys: string[]): void {
    for (const key of keys) this.#footprint.inputs[key] = this.#hasher.refresh(key).hash;
  }

  revoke(reason: string): void {
    this.#footprint.uncacheableReason ??= reason;
    this.isNew = true;
  }

  /** `modules` are the files that the tests have run. */
  end(ended: SharedFootprint['ended'], modules: Set<string | undefined>): void {
    const keys = [...this.#compilerReads].flatMap((file) =>
      modules.has(file) ? [] : `file:${this.#hasher.nameOf(file)}`,
    );
    const compilerReads = Object.fromEntries(
      keys.filter(this.#isClean).map((key) => [key, this.#hasher.get(key).hash]),
    );
    Object.assign(this.#footprint, { ended, compilerReads });
    this.isNew = true;
  }

  take(): SharedFootprint {
    this.isNew = false;
    return this.#footprint;
  }
}
