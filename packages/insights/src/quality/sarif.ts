import { count } from '@testwire/core/model/primitives';
import { oneLine } from '@testwire/core/util/text';
import type { Severity } from '@testwire/core/wire/reports';
import * as v from 'valibot';
import type { Report } from './report.ts';
import type { Smell } from './smells.ts';

const SEVERITY_OF = { error: 'high', warning: 'medium', note: 'low', none: 'low' } as const;

const text = v.optional(v.string());
const index = v.optional(v.number());
const level = v.optional(v.picklist(['error', 'warning', 'note', 'none']));
const list = <Entries extends v.ObjectEntries>(entries: Entries) => v.nullish(v.array(v.object(entries)), []);
const artifact = v.optional(v.object({ uri: text, uriBaseId: text, index }));
const notice = {
  level,
  message: v.object({ text }),
  locations: list({
    physicalLocation: v.optional(
      v.object({ artifactLocation: artifact, region: v.optional(v.object({ startLine: v.optional(count) })) }),
    ),
  }),
};

const RunSchema = v.object({
  tool: v.object({
    driver: v.object({
      name: v.string(),
      rules: list({ id: text, defaultConfiguration: v.optional(v.object({ level })) }),
    }),
  }),
  originalUriBaseIds: v.optional(v.record(v.string(), artifact), {}),
  artifacts: list({ location: artifact }),
  invocations: list({
    executionSuccessful: v.optional(v.boolean()),
    toolConfigurationNotifications: list(notice),
    toolExecutionNotifications: list(notice),
  }),
  // An empty list is a clean result. No list means that the tool did not run.
  results: v.nullish(
    v.array(
      v.object({
        ...notice,
        ruleId: text,
        ruleIndex: index,
        kind: v.optional(v.string(), 'fail'),
        baselineState: text,
        suppressions: list({ status: v.optional(v.string(), 'accepted') }),
        fixes: list({}),
      }),
    ),
  ),
});

type Run = v.InferOutput<typeof RunSchema>;
type Notice = Run['invocations'][number]['toolExecutionNotifications'][number];

function decode(uri: string): string {
  try {
    return decodeURIComponent(uri);
  } catch {
    // Some tools write a plain path, in which % is just a character.
    return uri;
  }
}

function toSmell(run: Run, { locations, message }: Notice, type: string, severity: Severity): Smell {
  const { artifactLocation: given, region } = locations[0]?.physicalLocation ?? {};
  const { uri = '', uriBaseId = '' } = (given?.uri ? given : run.artifacts[given?.index ?? -1]?.location) ?? {};
  const base = /^(\w+:|\/)/.test(uri) ? '' : (run.originalUriBaseIds[uriBaseId]?.uri ?? '');
  return {
    type,
    file: decode(base + uri).replace(/^file:(\/\/)?(\/(?=[a-z]:))?/i, ''),
    line: region?.startLine ?? 0,
    severity,
    message: message.text ?? type,
    tool: run.tool.driver.name.toLowerCase(),
  };
}

function findingsOf(run: Run, report: Report): Smell[] {
  const { name, rules } = run.tool.driver;
  const errors = run.invocations
    .flatMap((call) => [...call.toolConfigurationNotifications, ...call.toolExecutionNotifications])
    .filter((entry) => entry.level === 'error');
  // ESLint calls its run unsuccessful for a file that does not parse, and still checks the others.
  const unparsed = errors.filter(({ locations }) => locations.length);
  const failed = run.invocations.some(({ executionSuccessful }) => executionSuccessful === false);
  if (!run.results || (failed && (!unparsed.length || unparsed.length < errors.length))) {
    const said = errors.find(({ locations }) => !locations.length)?.message.text;
    return report.reject(oneLine(`${name} did not finish${said ? `: ${JSON.stringify(said)}` : ''}`, 250));
  }
  const byId = new Map(rules.map((rule) => [rule.id, rule]));
  const findings = run.results
    .filter(({ kind, baselineState }) => kind === 'fail' && baselineState !== 'absent')
    .filter(({ suppressions }) => !suppressions.some(({ status }) => status === 'accepted'))
    .map((result) => {
      const rule = result.ruleId ? byId.get(result.ruleId) : rules[result.ruleIndex ?? -1];
      const severity = SEVERITY_OF[result.level ?? rule?.defaultConfiguration?.level ?? 'warning'];
      const smell = toSmell(run, result, result.ruleId ?? rule?.id ?? name, severity);
      return { ...smell, fixable: result.fixes.length > 0 };
    });
  return [...unparsed.map((entry) => toSmell(run, entry, 'parse_error', 'critical')), ...findings];
}

/** With each rule's name as `type`, and paths as the tool gives them. */
export function sarifFindings(report: Report): Smell[] {
  const { runs } = report.parse(v.object({ runs: v.array(RunSchema) }));
  return runs.length ? runs.flatMap((run) => findingsOf(run, report)) : report.reject('its list of runs is empty');
}
