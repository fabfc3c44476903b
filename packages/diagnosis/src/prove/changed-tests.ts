import { fitsTitle, fullName } from '@testwire/core/analysis';
import type { TestResult } from '@testwire/core/model';
import { groupBy } from '@testwire/core/util';
import type { DeclaredTest } from './declared-tests.ts';
import { ANY } from './declared-tests.ts';

/**
 * How a change affected a test. `indirect` means that only something that it uses was edited, such as a hook or a snapshot.
 * `undecided` means that only a run of the earlier code can tell whether it is new.
 */
type ChangeKind = 'changed' | 'indirect' | 'undecided' | 'same';

/** The tests of a file, before and after the change. */
export interface DeclaredFile {
  before: DeclaredTest[];
  after: DeclaredTest[];
  isAdded: boolean;
  /** A snapshot, fixture or helper that the file may use was edited. */
  usesEdited: boolean;
}

interface Row {
  file: DeclaredFile;
  test: DeclaredTest;
  code: string;
}

export interface MatchedTest {
  result: TestResult;
  declared?: DeclaredTest;
  changeKind: ChangeKind;
}

/** Compares the declared tests of all edited files with their earlier ones. A test that only moved or was retitled is not new. */
export class ChangedTests {
  /** For each call that declares tests, how each of its rows changed. */
  readonly #changeKinds = new Map<DeclaredTest, ChangeKind[]>();

  constructor(files: DeclaredFile[]) {
    const rowsOf = (side: 'before' | 'after'): Row[] =>
      files.flatMap((file) =>
        file[side].flatMap((test) => (test.rows ?? ['']).map((row) => ({ file, test, code: test.code + row }))),
      );
    const [unmatched, now] = [new Set(rowsOf('before')), rowsOf('after')];
    const earlier = new Map<Row, Row>();
    const inPlace = ({ file, test, code }: Row): string => [files.indexOf(file), test.title, code].join('\n');
    for (const keyOf of [inPlace, ({ code }: Row) => code]) {
      const candidates = groupBy(unmatched, keyOf);
      for (const row of now) {
        const old = earlier.has(row) ? undefined : candidates.get(keyOf(row))?.shift();
        if (old && unmatched.delete(old)) earlier.set(row, old);
      }
    }
    const changeKindOf = (row: Row): ChangeKind => {
      const { file, test } = row;
      const old = earlier.get(row);
      if (!old) return 'changed';
      const isTouched = old.test.context !== test.context || file.usesEdited;
      if (test.inHelper || (isTouched && !test.rows)) return 'undecided';
      return isTouched ? 'indirect' : 'same';
    };
    for (const [test, rows] of groupBy(now, (row) => row.test)) this.#changeKinds.set(test, rows.map(changeKindOf));
  }

  /** Lists the calls that declare a new or changed test. */
  declaredIn({ after }: DeclaredFile): DeclaredTest[] {
    return after.filter((test) => this.#changeKinds.get(test)?.includes('changed'));
  }

  /** Says whether a run of the file could have a test to report. */
  mayHaveAny(file: DeclaredFile): boolean {
    return !file.after.length || file.after.some((test) => this.#changeKinds.get(test)?.some((one) => one !== 'same'));
  }

  /** Matches each result of a file's run to the call that declared the test. */
  read(file: DeclaredFile, results: TestResult[]): MatchedTest[] {
    const byTitle = groupBy(file.after, ({ title }) => title);
    const fixed = ({ title }: DeclaredTest): number => title.replaceAll(ANY, '').length;
    const templates = file.after.filter(({ title }) => title.includes(ANY)).sort((a, b) => fixed(b) - fixed(a));
    const titleOf = (name: string): string | undefined =>
      byTitle.has(name) ? name : templates.find(({ title }) => fitsTitle(title.split(ANY), name))?.title;
    const groups = groupBy(results, (result) => JSON.stringify([titleOf(fullName(result)), result.project]));
    const read = [...groups.values()].flatMap((same) => {
      const calls = byTitle.get(titleOf(fullName(same[0])) as string) ?? [];
      const rows = calls.flatMap((declared) =>
        (this.#changeKinds.get(declared) ?? []).map((changeKind) => ({ declared, changeKind })),
      );
      // The runner reports tests in the order in which they were declared.
      if (calls.every((call) => call.rows) && rows.length === same.length)
        return same.map((result, at) => ({ result, ...(rows[at] as (typeof rows)[number]) }));
      const [agreed, other] = new Set(rows.map(({ changeKind }) => changeKind));
      const changeKind: ChangeKind = agreed && !other ? agreed : file.isAdded ? 'changed' : 'undecided';
      const { declared } = rows.find((row) => row.changeKind !== 'same') ?? rows[0] ?? {};
      return same.map((result) => ({ result, declared, changeKind }));
    });
    return read.sort((a, b) => (a.declared?.line ?? 0) - (b.declared?.line ?? 0));
  }
}
