import { attempt, oneLine } from '@testwire/core/util';
import * as v from 'valibot';
import type { Report } from './report.ts';
import { RunSchema, type SarifNotice, type SarifResult, type SarifRun } from './sarif-schema.ts';
import type { Smell } from './smells.ts';

const SEVERITY_OF = { error: 'high', warning: 'medium', note: 'low', none: 'low' } as const;
const ABSOLUTE = /^(\w+:|\/)/;

type Component = SarifRun['tool']['driver'];
type Rule = Component['rules'][number];
type Reference = Partial<NonNullable<SarifResult['rule']>>;

/** Some tools write a plain path, in which % is just a character. */
const decode = (uri: string): string => attempt(() => decodeURIComponent(uri)) ?? uri;

/** A location is relative to a base, which may itself be relative to another. */
function locationOf(run: SarifRun, { locations }: SarifNotice): Pick<Smell, 'file' | 'line'> {
  const { artifactLocation: given, region } = locations[0]?.physicalLocation ?? {};
  let { uri = '', uriBaseId } = (given?.uri ? given : run.artifacts[given?.index ?? -1]?.location) ?? {};
  for (const seen = new Set(); uriBaseId !== undefined && !ABSOLUTE.test(uri) && !seen.has(uriBaseId); ) {
    seen.add(uriBaseId);
    const base = run.originalUriBaseIds[uriBaseId];
    uri = (base?.uri?.replace(/[^/]$/, '$&/') ?? '') + uri;
    uriBaseId = base?.uriBaseId;
  }
  return { file: decode(uri).replace(/^file:(\/\/)?(\/(?=[a-z]:))?/i, ''), line: region?.startLine ?? 0 };
}

function componentOf({ tool: { driver, extensions } }: SarifRun, { toolComponent: wanted }: Reference): Component {
  if (!wanted) return driver;
  const fits = ({ guid, name }: Component): boolean => (wanted.guid ? guid === wanted.guid : name === wanted.name);
  return extensions[wanted.index] ?? extensions.find(fits) ?? driver;
}

/** A result's id may be its rule's with more parts after a slash, as "CA5350/md5" is for the rule "CA5350". */
function ruleOf(run: SarifRun, reference: Reference): Rule | undefined {
  const { id, guid, index = -1 } = reference;
  const { rules } = componentOf(run, reference);
  const fits = (rule: Rule): boolean => id === undefined || id === rule.id || id.startsWith(`${rule.id}/`);
  const pointedAt = rules[index] ?? (guid ? rules.find((rule) => rule.guid === guid) : undefined);
  if (id === undefined || (pointedAt && fits(pointedAt))) return pointedAt;
  return rules.find((rule) => rule.id === id) ?? rules.find(fits);
}

/** A message is given as text or by an id, and either may hold placeholders such as {0}. */
function textOf(
  { text, id, arguments: values }: SarifNotice['message'],
  component: Component,
  rule?: Rule,
): string | undefined {
  const template = text ?? (rule?.messageStrings[id ?? ''] ?? component.globalMessageStrings[id ?? ''])?.text;
  // Linters do not double the braces in plain text, so that is left as it is.
  if (text !== undefined && !values?.length) return text;
  return template?.replace(/\{\{|\}\}|\{(\d+)\}/g, (found, at) =>
    at ? (values?.[Number(at)] ?? found) : found.slice(1),
  );
}

function toFinding(run: SarifRun, result: SarifResult): Omit<Smell, 'tool'> {
  const index = Math.max(result.ruleIndex, result.rule?.index ?? -1);
  const reference = { ...result.rule, id: result.ruleId ?? result.rule?.id, index };
  const rule = ruleOf(run, reference);
  const overrides = run.invocations[result.provenance?.invocationIndex ?? 0]?.ruleConfigurationOverrides;
  const override = rule && overrides?.find(({ descriptor = {} }) => ruleOf(run, descriptor) === rule);
  const type = rule?.id ?? reference.id ?? run.tool.driver.name;
  return {
    type,
    ...locationOf(run, result),
    severity:
      SEVERITY_OF[result.level ?? override?.configuration?.level ?? rule?.defaultConfiguration?.level ?? 'warning'],
    message: textOf(result.message, componentOf(run, reference), rule) ?? type,
    fixable: result.fixes.length > 0,
  };
}

function findingsOf(run: SarifRun, report: Report): Smell[] {
  const { driver } = run.tool;
  const errors = run.invocations
    .flatMap((call) => [...call.toolConfigurationNotifications, ...call.toolExecutionNotifications])
    .filter((entry) => entry.level === 'error');
  // ESLint calls its run unsuccessful for a file that does not parse, and still checks the others.
  const unparsed = errors.filter(({ locations }) => locations.length);
  const failed = run.invocations.some(({ executionSuccessful }) => executionSuccessful === false);
  if (!run.results || (failed && (!unparsed.length || unparsed.length < errors.length))) {
    const reported = errors.find(({ locations }) => !locations.length)?.message.text;
    return report.reject(
      oneLine(`${driver.name} did not finish${reported ? `: ${JSON.stringify(reported)}` : ''}`, 250),
    );
  }
  const parseErrors = unparsed.map((entry) => ({
    type: 'parse_error',
    ...locationOf(run, entry),
    severity: 'critical' as const,
    message: textOf(entry.message, driver) ?? 'parse_error',
  }));
  const findings = run.results
    .filter(({ kind, baselineState }) => kind === 'fail' && baselineState !== 'absent')
    .filter(({ suppressions }) => !suppressions.some(({ status }) => status === 'accepted'))
    .map((result) => toFinding(run, result));
  return [...parseErrors, ...findings].map((finding) => ({ ...finding, tool: driver.name.toLowerCase() }));
}

/** Returns the findings with each rule's name as `type`, and with paths as the tool gives them. */
export function sarifFindings(report: Report): Smell[] {
  const { runs } = report.parse(v.object({ runs: v.array(RunSchema) }));
  return runs.length ? runs.flatMap((run) => findingsOf(run, report)) : report.reject('its list of runs is empty');
}
