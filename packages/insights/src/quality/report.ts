import { existsSync } from 'node:fs';
import path from 'node:path';
import { eachLine, inputLabel } from '@testwire/core/streams';
import { endOfValue, messageOf, oneLine, plain, relativeTo, UsageError } from '@testwire/core/util';
import * as v from 'valibot';

/** Matches the start of a line that opens a JSON report, but not a log prefix such as "[warn]". */
const JSON_START = /^[ \t]*(?=\{\s*["}]|\[\s*[{\]]|[[{]\s*$)/gm;

const text = v.optional(v.string());
/** What npm and pnpm write in place of a report. */
const ToolErrorSchema = v.object({
  message: text,
  error: v.union([v.string(), v.object({ code: text, summary: text, message: text })]),
});

/** The JSON in a file that another tool wrote. */
export interface Report {
  json: unknown;
  has(key: string): boolean;
  parse<Schema extends v.GenericSchema>(schema: Schema): v.InferOutput<Schema>;
  reject(cause: string): never;
}

/** Extracts the single JSON value. A package manager may have printed a banner before it, and an error after it. */
function findJson(content: string, reject: Report['reject']): unknown {
  const jsonStartFrom = (from: number): number | undefined => {
    JSON_START.lastIndex = from;
    return JSON_START.exec(content)?.index;
  };
  if (!content.trim()) return reject('it is empty');
  const start =
    jsonStartFrom(0) ?? reject(`it holds no JSON report, but ${JSON.stringify(oneLine(content.trim(), 120))}`);
  const end = endOfValue(content, start) ?? reject('its JSON is cut short');
  if (jsonStartFrom(end) !== undefined || /^[[{]/.test(content.slice(end, end + 1)))
    return reject('it holds more than one JSON document');
  try {
    return JSON.parse(content.slice(start, end), (_, value) => (typeof value === 'string' ? plain(value) : value));
  } catch (error) {
    return reject(`its JSON is damaged: ${oneLine(messageOf(error), 120)}`);
  }
}

function causeOf(json: unknown, issue: v.BaseIssue<unknown>): string {
  if (v.is(ToolErrorSchema, json)) {
    const { error, message } = json;
    const reported = typeof error === 'string' ? error : error.summary || error.message || message || error.code;
    if (reported) return `it holds the tool's error, ${JSON.stringify(oneLine(reported, 200))}`;
  }
  const where = oneLine(v.getDotPath(issue) ?? 'its top level', 100);
  return `its shape is wrong (${where} is ${issue.input === undefined ? 'missing' : oneLine(issue.received, 40)})`;
}

/** Reads a JSON report. Any problem throws a UsageError that names the file and what was `expected`. */
export async function readReport(file: string, expected: string): Promise<Report> {
  const reject = (cause: string): never => {
    throw new UsageError(`cannot use ${inputLabel(file)}: ${cause}. Expected ${expected}.`);
  };
  const lines: string[] = [];
  await eachLine(file, (line) => lines.push(plain(line)));
  const json = findJson(lines.join('\n'), reject);
  return {
    json,
    reject,
    has: (key) => Object.hasOwn(json as object, key),
    parse(schema) {
      const result = v.safeParse(schema, json, { abortEarly: true });
      return result.success ? result.output : reject(causeOf(json, result.issues[0]));
    },
  };
}

/** Makes a report's path relative to `cwd`. A path from another machine becomes its longest suffix that exists here. */
export function localPath(cwd: string, reported: string): string {
  const file = reported.replaceAll('\\', '/');
  const here = (name: string): boolean => existsSync(path.resolve(cwd, name));
  const relative = relativeTo(cwd, file);
  const foreign = /^\/?[a-z]:\//i.test(file) || (file.startsWith('/') && relative.startsWith('../'));
  if (!foreign || here(file)) return relative;
  const parts = file.split('/').filter(Boolean);
  return parts.map((_, index) => parts.slice(index).join('/')).find(here) ?? file;
}
