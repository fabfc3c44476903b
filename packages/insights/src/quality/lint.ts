import { count } from '@testwire/core/model';
import { memoize, oneLine } from '@testwire/core/util';
import * as v from 'valibot';
import { localPath, type Report, readReport } from './report.ts';
import { sarifFindings } from './sarif.ts';
import type { Smell } from './smells.ts';

const EXPECTED = 'a lint report: the output of eslint --format json, or SARIF 2.1';

const FilesSchema = v.array(
  v.object({
    filePath: v.string(),
    messages: v.array(
      v.object({
        ruleId: v.nullish(v.string()),
        severity: v.picklist([1, 2]),
        message: v.string(),
        line: v.nullish(count),
        fatal: v.optional(v.boolean()),
        fix: v.optional(v.unknown()),
      }),
    ),
  }),
);

/** Maps the last part of a rule's name in ESLint, Oxlint or Biome to the smell type of the output format. */
const TYPES = new Map([
  ['max-lines-per-function', 'long_method'],
  ['max-statements', 'long_method'],
  ['noExcessiveLinesPerFunction', 'long_method'],
  ['max-lines', 'large_class'],
  ['noExcessiveLinesPerFile', 'large_class'],
  ['max-params', 'long_parameter_list'],
  ['useMaxParams', 'long_parameter_list'],
  ['no-identical-functions', 'duplicate_code'],
]);

/** Matches the rules that measure a function. Others that end in "complexity" measure a regular expression or an expression. */
const FUNCTION_COMPLEXITY = /^(noExcessive)?((cognitive|cyclomatic)[-_]?)?complexity$/i;

function eslintFindings(report: Report): Smell[] | undefined {
  // --format json-with-metadata puts the list under `results`.
  const files = Array.isArray(report.json)
    ? report.parse(FilesSchema)
    : report.parse(v.object({ results: FilesSchema })).results;
  // A message with neither rule nor line says that the file is ignored.
  const checked = files.filter(({ messages }) => messages.every(({ ruleId, line, fatal }) => ruleId || line || fatal));
  if (!checked.length) return undefined;
  return checked.flatMap(({ filePath, messages }) =>
    messages.map(({ ruleId, severity, message, line, fatal, fix }) => ({
      type: ruleId ?? (fatal ? 'parse_error' : 'lint_directive'),
      file: filePath,
      line: line ?? 0,
      severity: fatal ? 'critical' : severity === 2 ? 'high' : 'medium',
      message,
      tool: 'eslint',
      fixable: Boolean(fix),
    })),
  );
}

function classify(finding: Smell, file: string): Smell {
  // Oxlint writes "eslint(max-params)".
  const rule = finding.type.replace(/^eslint\((.*)\)$/, '$1');
  const name = rule.slice(rule.lastIndexOf('/') + 1);
  const figure = FUNCTION_COMPLEXITY.test(name)
    ? /complexity (?:of|from) (\d+)/i.exec(finding.message)?.[1]
    : undefined;
  return {
    ...finding,
    type: TYPES.get(name) ?? rule,
    file,
    message: oneLine(finding.message, 300),
    complexity: figure === undefined ? undefined : Number(figure),
  };
}

/** Returns the findings, or undefined when the linter checked no file. */
export async function readLint(file: string, cwd: string): Promise<Smell[] | undefined> {
  const report = await readReport(file, EXPECTED);
  if (!Array.isArray(report.json) && !['runs', 'results', 'error'].some(report.has))
    report.reject('it has neither a list of files nor runs');
  const findings = report.has('runs') ? sarifFindings(report) : eslintFindings(report);
  const pathOf = memoize((name: string) => localPath(cwd, name));
  return findings?.map((finding) => classify(finding, pathOf(finding.file)));
}
