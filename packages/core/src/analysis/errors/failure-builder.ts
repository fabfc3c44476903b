import path from 'node:path';
import type { TestRef } from '../../model/events.ts';
import type { Failure, TestError } from '../../model/failure.ts';
import type { RawError } from '../../model/raw-error.ts';
import type { TestSelector } from '../../model/runner.ts';
import type { SourceFiles } from '../../model/source-files.ts';
import { counter, memoizeWeakly } from '../../util/collections.ts';
import { hash } from '../../util/hash.ts';
import { LIMITS } from '../../util/limits.ts';
import { clip, sliceWhole } from '../../util/text.ts';
import type { RerunCommands } from '../rerun/commands.ts';
import { isComputed } from '../rerun/computed-names.ts';
import type { TextCleaner } from '../secrets/redact.ts';
import { narrowDiff, readComparison } from './comparison.ts';
import { declarationLine, lineAmongNamesakes } from './declaration.ts';
import { errorKey } from './group.ts';
import { originOf } from './origin.ts';
import { hasPageDump, withOutline } from './page/outline.ts';
import { parseFrames, type StackFrame } from './stack.ts';

const MAX_CAUSES = 5;
const MAX_OTHERS = 100;
const CODE_WIDTH = 200;
/** Enough for an error code, an SQL query or the start of a response body. */
const FIELD_LENGTH = 1000;
/** This much of a page is read for its outline. It is some 20,000 elements. */
const PAGE_LENGTH = 3_000_000;

/** A failure as the run knows it, before it is looked up in the source. */
interface RawFailure extends TestRef {
  kind: Failure['kind'];
  /** The path is relative. It is empty when the failure belongs to no file. */
  file: string;
  project?: string;
  rerunFlags?: string[];
  errors: RawError[];
  /** The suites and name are enough to select a test. */
  isTest: boolean;
  namesakes?: number;
  shuffled?: boolean;
  duration: number;
  retries: number;
}

type Selectable = Pick<RawFailure, keyof TestRef | 'file' | 'rerunFlags' | 'isTest' | 'namesakes' | 'shuffled'>;

type Place = Pick<StackFrame, 'file' | 'line'> & { column?: number };

/** Turns the adapters' raw errors into entries that an agent can fix a bug from. */
export class FailureBuilder {
  readonly #sources: SourceFiles;
  readonly #cleaner: TextCleaner;
  readonly #timestamp: string;
  readonly #toolchain: RegExp;
  readonly #reruns: RerunCommands | undefined;

  constructor(
    sources: SourceFiles,
    cleaner: TextCleaner,
    timestamp: string,
    toolchain: RegExp,
    reruns?: RerunCommands,
  ) {
    this.#sources = sources;
    this.#cleaner = cleaner;
    this.#timestamp = timestamp;
    this.#toolchain = toolchain;
    this.#reruns = reruns;
  }

  failure(raised: RawFailure): Failure {
    const { file, suites, name } = raised;
    const [raw = { type: 'Error', message: 'The runner gave no reason' }, ...others] = raised.errors;
    const frames = this.#frames(raw);
    const broken = this.#brokenPlace(raw);
    const place = broken ?? frames[0] ?? (raw.cause && this.#frames(raw.cause)[0]);
    const inFile = (broken ? [broken, ...frames] : frames).find((frame) => frame.file === file);
    const origin = raised.kind === 'load' ? originOf(raw, this.#sources, this.#toolchain) : undefined;
    const fields = origin ? { package: origin, ...raw.fields } : raw.fields;
    const failure: Failure = {
      errorId: '',
      kind: raised.kind,
      testName: this.name(name),
      suiteName: this.suiteName(suites),
      file,
      line: inFile?.line ?? this.declaration(file, raised),
      project: raised.project,
      error: this.error({ ...raw, fields, others: [...(raw.others ?? []), ...others] }),
      source: place && this.#source(place),
      rerun: this.rerun(raised),
      duration: raised.duration,
      retries: raised.retries,
      lastRun: this.#timestamp,
    };
    // The outline of a page is a heuristic that may improve, so the id is made from the message without it.
    const error = hasPageDump(raw.message) ? { ...failure.error, message: this.#message(raw) } : failure.error;
    failure.errorId = hash(errorKey({ ...failure, error }, place && this.#lineIdentity(place)), 6);
    return failure;
  }

  error(raw: RawError, depth = 0): TestError {
    const values = raw.comparison ? readComparison(raw.comparison, this.#cleaner) : {};
    const message = hasPageDump(raw.message)
      ? this.#cleaner.clean(withOutline(this.#message(raw, PAGE_LENGTH)), LIMITS.message)
      : this.#message(raw);
    const frames = this.#frames(raw).map(
      ({ file, line, column }) => `${file.replaceAll('\n', '\\n')}:${line}:${column}`,
    );
    const error: TestError = {
      type: clip(this.#cleaner.clean(raw.type), 100),
      message: message || '(no message)',
      expected: values.expected,
      actual: values.actual,
      diff: values.diff && this.#cleaner.clean(narrowDiff(values.diff, LIMITS.message / 4), LIMITS.message),
      fields: this.#fields(raw, message),
      stack: [...new Set(frames)].join('\n'),
    };
    if (depth >= MAX_CAUSES) return error;
    const cause = raw.cause && this.error(raw.cause, depth + 1);
    const others = raw.others?.length ? this.#others(error, raw.others, depth) : undefined;
    return { ...error, cause, others };
  }

  name(name: string): string {
    return this.#cleaner.cleanName(name, LIMITS.name);
  }

  suiteName(suites: string[]): string {
    return suites.map((suite) => this.name(suite)).join(' > ');
  }

  relativise(text: string): string {
    const prefix = this.#sources.cwd + path.sep;
    return text.replaceAll(`file://${prefix}`, '').replaceAll(prefix, '');
  }

  declaration(file: string, test: TestRef): number | null {
    const lines = (test.name || test.suites.length) && file ? this.#sources.lines(file) : undefined;
    return (lines && declarationLine(lines, test)) ?? null;
  }

  rerun(raised: Selectable): string | undefined {
    return raised.file ? this.#reruns?.of([this.selector(raised)]) : undefined;
  }

  selector(raised: Selectable): TestSelector {
    const { file, suites, name, namesakes, isTest, shuffled } = raised;
    const lines = this.#sources.lines(file) ?? [];
    const names = [...suites, name].map((part) => this.#cleaner.redactName(part));
    const selects = isTest && !shuffled && names.join(' ').length <= LIMITS.name && !isComputed(lines, raised);
    // A wrong line would select nothing, so it is given only when each test of that name was found on a line of its own.
    const line = selects && namesakes ? lineAmongNamesakes(lines, raised, namesakes) : undefined;
    return { file, line, flags: raised.rerunFlags, names: selects ? names : undefined };
  }

  #message(raw: RawError, limit: number = LIMITS.message): string {
    const text = this.#cleaner.clean(raw.message, limit).trim();
    // Paths are made relative, except in an assertion, where they may be the very values compared.
    return raw.type === 'AssertionError'
      ? text.replace(/ \/\/ (Object\.is equality|deep equality|indexOf)$/m, '')
      : this.relativise(text);
  }

  /** Leaves out a long field that only repeats the message or an earlier field. */
  #fields({ fields = {} }: RawError, message: string): TestError['fields'] {
    const squeeze = (text: string): string => text.replace(/\s+/g, '');
    const entries = Object.entries(fields);
    let shown = entries.length ? squeeze(message) : '';
    const kept = entries.flatMap(([name, value]) => {
      const text = this.relativise(this.#cleaner.cleanField(name, value));
      const start = squeeze(text.slice(0, FIELD_LENGTH));
      if (start.length > 40 && shown.includes(start)) return [];
      shown += start;
      return [[clip(this.#cleaner.clean(name), 60), clip(text, FIELD_LENGTH)]];
    });
    return kept.length ? Object.fromEntries(kept) : undefined;
  }

  /** Lists each further error once, because a test that fails every retry has the same error for each attempt. */
  #others(first: TestError, raws: RawError[], depth: number): TestError[] | undefined {
    const identity = ({ type, message, actual, stack }: TestError): string => [type, message, actual, stack].join('\0');
    const distinct = new Map(
      raws
        .slice(0, MAX_OTHERS)
        .map((raw) => this.error(raw, depth + 1))
        .map((error) => [identity(error), error]),
    );
    distinct.delete(identity(first));
    const others = [...distinct.values()];
    if (raws.length > MAX_OTHERS)
      others.push({ type: 'Error', message: `…[${raws.length - MAX_OTHERS} more errors cut]`, stack: '' });
    return others.length ? others : undefined;
  }

  #frames({ stack = '' }: RawError): StackFrame[] {
    const sources = this.#sources;
    return parseFrames(stack, sources.cwd)
      .filter(({ file }) => sources.owns(file) && (path.isAbsolute(file) || sources.lines(file)))
      .map((frame) => ({ ...frame, file: sources.relative(frame.file) }));
  }

  #brokenPlace({ place }: RawError): Place | undefined {
    if (!place || !this.#sources.owns(place.file)) return undefined;
    const file = this.#sources.relative(place.file);
    const { holds } = place;
    // An import specifier is quoted, and is not in a comment.
    const names = (text: string): boolean =>
      !/^\s*(\/\/|\/?\*)/.test(text) && [...'\'"`'].some((mark) => text.includes(mark + holds + mark));
    const line = place.line ?? (holds ? (this.#sources.lines(file)?.findIndex(names) ?? -1) + 1 : 0);
    return line > 0 ? { file, line } : undefined;
  }

  #source({ file, line, column = 1 }: Place): Failure['source'] {
    const lines = this.#sources.lines(file) ?? [];
    const shown = [line - 1, line, line + 1].filter(
      (number) => lines[number - 1]?.trim() || (number === line && number <= lines.length),
    );
    const code = shown.map((number) => {
      const text = this.#cleaner.clean((lines[number - 1] as string).trimEnd(), LIMITS.message);
      const start =
        number === line && text.length > CODE_WIDTH
          ? Math.max(0, Math.min(column - CODE_WIDTH / 2, text.length - CODE_WIDTH))
          : 0;
      return `${number}${number === line ? '>' : '|'} ${start ? '…' : ''}${clip(sliceWhole(text, start), CODE_WIDTH)}`;
    });
    return { file, line, code: code.join('\n') };
  }

  /** Returns the line's text and its number among identical lines, which survive edits elsewhere in the file. */
  #lineIdentity({ file, line }: Place): string {
    const lines = this.#sources.lines(file);
    return lines ? (lineIdentities(lines)[line - 1] ?? '') : String(line);
  }
}

const lineIdentities = memoizeWeakly((lines: string[]) => {
  const before = counter();
  return lines.map((line) => `${line.trim()}#${before(line.trim())}`);
});
