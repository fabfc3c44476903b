import { existsSync } from 'node:fs';
import path from 'node:path';
import { readText } from '@testwire/core/system';
import { isWithin } from '@testwire/core/util';
import {
  isConfigFile,
  isLockfile,
  isProseFile,
  isSnapshotFile,
  isSourceFile,
  isTestFile,
  listRepository,
  stemOf,
} from '@testwire/history';
import type { BaselineDiff, FileChange } from '../edits/baseline.ts';
import { textOf } from '../edits/edit-list.ts';
import { pairRenames } from '../edits/renames.ts';
import type { DeclaredFile } from './changed-tests.ts';
import { ChangedTests } from './changed-tests.ts';
import { scriptOf } from './code.ts';
import type { DeclaredTest } from './declared-tests.ts';
import { declaredTests } from './declared-tests.ts';
import { SourceEdits } from './source-edits.ts';

/** A package may be called `test`, so such a folder does not count if `src` follows it. */
const OF_TESTS =
  /(^|\/)(__\w+__|fixtures?|testdata|(tests?|specs?|e2e|test[-_]?(utils|helpers|support))(?!\/src\/))\/|(^|\/)(\w+\.setup|setup[-_.]?tests?|tests?[-_.]?(setup|utils|helpers)|tests?)\.\w+$/i;
const DECLARES_TEST = /\b(test|it|describe)\b/;

/** A test file that the change may have new or changed tests in. Its paths are from the repository's root. */
export interface TestFile extends DeclaredFile {
  file: string;
  from?: string;
  text: string;
}

function testsIn(file: string, text = ''): DeclaredTest[] {
  const script = DECLARES_TEST.test(text) ? scriptOf(file, text) : undefined;
  return script ? declaredTests(script) : [];
}

/** Sorts the edited files of a change into tests, what tests use, and source. Settings and prose are none of these. */
export class Change {
  readonly root: string;
  /** The folder of the package or workspace whose tests count. */
  readonly home: string;
  /** The edits to tests, to what they use and to source. */
  readonly changes: FileChange[];
  /** These files differ too, but their earlier content is not at hand. */
  readonly unrestorable: string[];
  readonly source: SourceEdits;
  readonly tests: ChangedTests;
  readonly testFiles: TestFile[];
  #listed: string[] | undefined;

  constructor(root: string, home: string, { files: all, unrestorable }: BaselineDiff) {
    [this.root, this.home] = [root, home];
    this.changes = pairRenames(all).filter(({ file }) => this.belongsToTests(file) || !this.#isSettingOrProse(file));
    this.unrestorable = unrestorable.flatMap(({ name }) => (this.#isSettingOrProse(name) ? [] : name));
    this.source = new SourceEdits(this.changes.filter(({ file }) => !this.belongsToTests(file)));
    const read = this.changes.flatMap((change) => this.#testFileOf(change) ?? []);
    const others = this.changes.filter(
      ({ file }) => this.belongsToTests(file) && !read.some((one) => one.file === file && one.after.length),
    );
    const own = read.filter(({ file }) => this.isAtHome(file));
    const files = [...own, ...this.#usersOf(others, own)];
    for (const one of files) one.usesEdited = others.some(({ file }) => file !== one.file && this.#mayUse(one, file));
    this.tests = new ChangedTests(files);
    this.testFiles = files.filter((one) => one.text && this.tests.mayHaveAny(one));
  }

  isAtHome(file: string): boolean {
    return isWithin(this.home, path.join(this.root, file));
  }

  belongsToTests(file: string): boolean {
    const inside = this.isAtHome(file) ? path.relative(this.home, path.join(this.root, file)) : file;
    return isTestFile(file) || isSnapshotFile(file) || OF_TESTS.test(inside.replaceAll(path.sep, '/'));
  }

  /** Lists the scripts of the repository that git does not ignore. */
  scripts(): string[] {
    this.#listed ??= [...listRepository(this.root).keys()].filter(
      (file) => isSourceFile(file) && !file.includes('node_modules/') && existsSync(path.join(this.root, file)),
    );
    return this.#listed;
  }

  textOf(file: string): string {
    return existsSync(path.join(this.root, file)) ? readText(path.join(this.root, file)) : '';
  }

  declaresTests(file: string): boolean {
    return testsIn(file, this.textOf(file)).length > 0;
  }

  #isSettingOrProse(file: string): boolean {
    const folder = path.join(this.root, path.dirname(file));
    // Tools keep their settings beside a package.json. `src/app.config.ts` is source.
    const isOuter = folder === this.root || existsSync(path.join(folder, 'package.json'));
    return (
      isProseFile(file) ||
      isLockfile(file) ||
      /(^|\/)\./.test(file) ||
      (isOuter && (isConfigFile(file) || /workspace\.ya?ml$/.test(file)))
    );
  }

  #testFileOf(change: FileChange): TestFile | undefined {
    const { file, from } = change;
    const text = textOf(change.after) ?? '';
    const [before, after] = [testsIn(from ?? file, textOf(change.before)), testsIn(file, text)];
    // A helper from another file may declare all of a file's tests.
    if (!before.length && !after.length && !isTestFile(path.posix.basename(file))) return undefined;
    return { file, from, text, before, after, isAdded: !change.before, usesEdited: false };
  }

  /** Says whether a test file names a fixture, a helper or their folder, or has a snapshot file of its own name. */
  #mayUse(test: Pick<TestFile, 'file' | 'text'>, file: string): boolean {
    if (path.posix.basename(file) === `${path.posix.basename(test.file)}.snap`) return true;
    const between = path.posix.relative(path.posix.dirname(test.file), path.posix.dirname(file)).split('/');
    const names = isSourceFile(file) && !/fixture/i.test(file) ? [] : between.filter((name) => /\w/.test(name));
    const isQuoted = (name: string): boolean => [...`'"\`/`].some((mark) => test.text.includes(mark + name));
    return !file.endsWith('.snap') && [stemOf(file), ...names].some(isQuoted);
  }

  /** Finds the unedited test files that may use an edited snapshot or fixture, and in want of any other, a helper. */
  #usersOf(edited: FileChange[], known: TestFile[]): TestFile[] {
    const used = edited.flatMap(({ file, after }) => (after && !(known.length && isSourceFile(file)) ? file : []));
    if (!used.length) return [];
    const isOther = (file: string): boolean =>
      this.isAtHome(file) && this.belongsToTests(file) && !known.some((one) => one.file === file);
    return this.scripts()
      .filter(isOther)
      .map((file) => ({ file, text: this.textOf(file) }))
      .filter((test) => used.some((file) => file !== test.file && this.#mayUse(test, file)))
      .flatMap((test) => {
        const tests = testsIn(test.file, test.text);
        return tests.length ? { ...test, before: tests, after: tests, isAdded: false, usesEdited: true } : [];
      });
  }
}
