import type { Failure, KeptReaches, Reach, SourceFiles } from '@testwire/core/model';
import { groupBy } from '@testwire/core/util';
import { Spectrum } from './spectrum.ts';

type TestFile = Pick<Failure, 'file' | 'project'>;

const keyOf = ({ file, project = '' }: TestFile): string => `${file}\0${project}`;

/** Looks up the kept footprints of test files. They are read on first use, so most green runs never do. */
export class RunReaches {
  readonly areCurrent: boolean;
  readonly #kept: KeptReaches | undefined;
  readonly #sources: SourceFiles;
  #byFile: Map<string, Reach> | undefined;

  constructor(kept: KeptReaches | undefined, sources: SourceFiles) {
    this.areCurrent = kept?.areCurrent ?? false;
    this.#kept = kept;
    this.#sources = sources;
  }

  of(test: TestFile): Reach | undefined {
    return this.#all().get(keyOf(test));
  }

  /** Compares these files with the `green` ones of the same run, unless one of them has no footprint. */
  spectrumOf(tests: TestFile[], green: string[] = []): Spectrum | undefined {
    const own = [...groupBy(tests, keyOf).values()].map(([test]) => this.of(test));
    if (!own.length || own.includes(undefined)) return undefined;
    const passed = new Set(green);
    const passing = [...this.#all().values()].filter(({ file }) => passed.has(this.#sources.relative(file)));
    return new Spectrum(own as Reach[], passing, this.#sources);
  }

  #all(): Map<string, Reach> {
    this.#byFile ??= new Map(
      Array.from(this.#kept?.read() ?? [], (reach) => [
        keyOf({ ...reach, file: this.#sources.relative(reach.file) }),
        reach,
      ]),
    );
    return this.#byFile;
  }
}
