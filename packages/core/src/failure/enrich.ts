import path from 'node:path';
import type { Failure, TestError } from '../format/results.ts';
import type { Scrubber } from '../io/redact.ts';
import type { Workspace } from '../io/workspace.ts';
import { LIMITS } from '../limits.ts';
import { counter } from '../numbers.ts';
import type { RawError, RerunRecipe, TestRef } from '../run/events.ts';
import { rerunCommand } from '../run/rerun.ts';
import { clip, hash, sliceWhole } from '../text.ts';
import { narrowDiff, readComparison } from './comparison.ts';
import { declarations } from './declaration.ts';
import { errorKey } from './group.ts';
import { type Frame, parseFrames } from './stack.ts';

const MOST_CAUSES = 5;
const MOST_OTHERS = 100;
const CODE_WIDTH = 200;

/** A failure as the run knows it, before it is looked up in the source. */
interface Incident extends TestRef {
  kind: Failure['kind'];
  /** Relative; empty when the failure belongs to no file. */
  file: string;
  project?: string;
  rerunFlags?: string[];
  errors: RawError[];
  /** Whether the suites and name are enough to select a test. */
  isTest: boolean;
  namesakes?: number;
  duration: number;
  retries: number;
}

type Place = Pick<Frame, 'file' | 'line'> & { column?: number };

/** Turns the adapters' raw errors into entries that an agent can fix a bug from. */
export class Enricher {
  readonly #workspace: Workspace;
  readonly #scrubber: Scrubber;
  readonly #timestamp: string;
  readonly #recipe: RerunRecipe | undefined;

  constructor(workspace: Workspace, scrubber: Scrubber, timestamp: string, recipe?: RerunRecipe) {
    this.#workspace = workspace;
    this.#scrubber = scrubber;
    this.#timestamp = timestamp;
    this.#recipe = recipe;
  }

  failure(incident: Incident): Failure {
    const { file, suites, name } = incident;
    const [raw = { type: 'Error', message: 'The runner gave no reason' }, ...others] = incident.errors;
    const frames = this.#frames(raw);
    const broken = this.#brokenPlace(raw);
    const place = broken ?? frames[0] ?? (raw.cause && this.#frames(raw.cause)[0]);
    const inFile = (broken ? [broken, ...frames] : frames).find((frame) => frame.file === file);
    const failure: Failure = {
      errorId: '',
      kind: incident.kind,
      testName: this.name(name),
      suiteName: this.suiteName(suites),
      file,
      line: inFile?.line ?? this.declaration(file, incident),
      project: incident.project,
      error: this.error({ ...raw, others: [...(raw.others ?? []), ...others] }),
      source: place && this.#source(place),
      rerun: this.rerun(incident),
      duration: incident.duration,
      retries: incident.retries,
      lastRun: this.#timestamp,
    };
    failure.errorId = hash(errorKey(failure, place && this.#lineIdentity(place)), 6);
    return failure;
  }

  error(raw: RawError, depth = 0): TestError {
    const values = raw.comparison ? readComparison(this.#scrubber.scrub(raw.comparison)) : {};
    // Paths are made relative, except in an assertion, where they may be the very values compared.
    const said = this.#scrubber.scrub(raw.message, LIMITS.message).trim();
    const message =
      raw.type === 'AssertionError'
        ? said.replace(/ \/\/ (Object\.is equality|deep equality|indexOf)$/m, '')
        : this.relativise(said);
    const error: TestError = {
      type: clip(this.#scrubber.scrub(raw.type), 100),
      message: message || '(no message)',
      expected: values.expected,
      actual: values.actual,
      diff: values.diff && this.#scrubber.scrub(narrowDiff(values.diff, LIMITS.message / 4), LIMITS.message),
      stack: [...new Set(this.#frames(raw).map(({ file, line, column }) => `${file}:${line}:${column}`))].join('\n'),
    };
    if (depth >= MOST_CAUSES) return error;
    const cause = raw.cause && this.error(raw.cause, depth + 1);
    const others = raw.others?.length ? this.#others(error, raw.others, depth) : undefined;
    return { ...error, cause, others };
  }

  name(name: string): string {
    return this.#scrubber.scrub(name, LIMITS.name);
  }

  suiteName(suites: string[]): string {
    return suites.map((suite) => this.name(suite)).join(' > ');
  }

  relativise(text: string): string {
    const prefix = this.#workspace.cwd + path.sep;
    return text.replaceAll(`file://${prefix}`, '').replaceAll(prefix, '');
  }

  declaration(file: string, { suites, name, occurrence }: TestRef): number | null {
    const lines = (name || suites.length) && file ? this.#workspace.lines(file) : undefined;
    const found = lines ? declarations(lines, suites, name) : [];
    return found[occurrence] ?? found[0] ?? null;
  }

  rerun(incident: Pick<Incident, keyof TestRef | 'file' | 'rerunFlags' | 'isTest' | 'namesakes'>): string | undefined {
    const { file, suites, name, namesakes } = incident;
    if (!this.#recipe || !file) return undefined;
    const whole = this.#scrubber.redact([...suites, name].join(this.#recipe.separator));
    const selects = incident.isTest && whole.length <= LIMITS.name;
    // A wrong line would select nothing, so it is given only when each namesake was found on a line of its own.
    const lines =
      selects && namesakes ? [...new Set(declarations(this.#workspace.lines(file) ?? [], suites, name))] : [];
    const target = lines.length === namesakes ? `${file}:${lines[incident.occurrence]}` : file;
    return rerunCommand(this.#recipe, [target], incident.rerunFlags, selects ? whole : undefined);
  }

  /** Each once: a test that fails every retry has the same error for each attempt. */
  #others(first: TestError, raws: RawError[], depth: number): TestError[] | undefined {
    const identity = ({ type, message, actual, stack }: TestError): string => [type, message, actual, stack].join('\0');
    const distinct = new Map(
      raws
        .slice(0, MOST_OTHERS)
        .map((raw) => this.error(raw, depth + 1))
        .map((error) => [identity(error), error]),
    );
    distinct.delete(identity(first));
    const others = [...distinct.values()];
    if (raws.length > MOST_OTHERS)
      others.push({ type: 'Error', message: `…[${raws.length - MOST_OTHERS} more errors cut]`, stack: '' });
    return others.length ? others : undefined;
  }

  #frames({ stack = '' }: RawError): Frame[] {
    const workspace = this.#workspace;
    return parseFrames(stack)
      .filter(({ file }) => workspace.owns(file) && (path.isAbsolute(file) || workspace.lines(file)))
      .map((frame) => ({ ...frame, file: workspace.relative(frame.file) }));
  }

  #brokenPlace({ place }: RawError): Place | undefined {
    if (!place || !this.#workspace.owns(place.file)) return undefined;
    const file = this.#workspace.relative(place.file);
    const { holds } = place;
    // In quotes, and not in a comment: it is the name of an import.
    const names = (text: string): boolean =>
      !/^\s*(\/\/|\/?\*)/.test(text) && [...'\'"`'].some((mark) => text.includes(mark + holds + mark));
    const line = place.line ?? (holds ? (this.#workspace.lines(file)?.findIndex(names) ?? -1) + 1 : 0);
    return line > 0 ? { file, line } : undefined;
  }

  #source({ file, line, column = 1 }: Place): Failure['source'] {
    const lines = this.#workspace.lines(file) ?? [];
    const shown = [line - 1, line, line + 1].filter(
      (number) => lines[number - 1]?.trim() || (number === line && number <= lines.length),
    );
    const code = shown.map((number) => {
      const text = this.#scrubber.scrub((lines[number - 1] as string).trimEnd(), LIMITS.message);
      const start =
        number === line && text.length > CODE_WIDTH
          ? Math.max(0, Math.min(column - CODE_WIDTH / 2, text.length - CODE_WIDTH))
          : 0;
      return `${number}${number === line ? '>' : '|'} ${start ? '…' : ''}${clip(sliceWhole(text, start), CODE_WIDTH)}`;
    });
    return { file, line, code: code.join('\n') };
  }

  /** The line's text and its number among identical lines, which survive edits elsewhere in the file. */
  #lineIdentity({ file, line }: Place): string {
    const lines = this.#workspace.lines(file);
    return lines ? (lineIdentities(lines)[line - 1] ?? '') : String(line);
  }
}

const identities = new WeakMap<string[], string[]>();

function lineIdentities(lines: string[]): string[] {
  const before = counter();
  const result = identities.get(lines) ?? lines.map((line) => `${line.trim()}#${before(line.trim())}`);
  identities.set(lines, result);
  return result;
}
