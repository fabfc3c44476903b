import { count } from '@testwire/core/model';
import { compareText, sum } from '@testwire/core/util';
import valid from 'semver/functions/valid.js';
import intersects from 'semver/ranges/intersects.js';
import validRange from 'semver/ranges/valid.js';
import * as v from 'valibot';
import { type Report, readReport } from './report.ts';
import type { PackageVersion } from './upgrade-command.ts';

const EXPECTED = 'the output of npm audit --json or pnpm audit --json';
export const LEVELS = ['critical', 'high', 'moderate', 'low'] as const;
export type Level = (typeof LEVELS)[number];

const severity = v.picklist([...LEVELS, 'info']);
const advisory = { title: v.string(), url: v.nullish(v.string()) };
const CountsSchema = v.object({
  metadata: v.object({ vulnerabilities: v.object({ critical: count, high: count, moderate: count, low: count }) }),
});

const NpmSchema = v.object({
  vulnerabilities: v.record(
    v.string(),
    v.object({
      severity,
      // A string names a vulnerable dependency of this package.
      via: v.array(v.union([v.string(), v.object({ ...advisory, severity: v.optional(severity) })])),
      fixAvailable: v.optional(
        v.union([
          v.boolean(),
          v.object({ name: v.string(), version: v.string(), isSemVerMajor: v.optional(v.boolean()) }),
        ]),
      ),
    }),
  ),
});

const PnpmSchema = v.object({
  advisories: v.record(
    v.string(),
    v.object({
      ...advisory,
      module_name: v.string(),
      severity,
      patched_versions: v.nullish(v.string()),
      findings: v.nullish(v.array(v.object({ version: v.optional(v.string()) })), []),
    }),
  ),
});

export interface Vulnerability {
  name: string;
  severity: Level | 'info';
  title: string;
  url?: string;
  /** The package manager's `audit fix` can fix it. */
  fixable: boolean;
  /** The range of versions that have the fix. */
  patched?: string;
  /** The fix is in a breaking release. It is undefined when the report does not tell. */
  breaking?: boolean;
  /** What to install if the fix is outside the ranges in package.json. */
  upgrade?: PackageVersion;
}

export interface Audit {
  /** npm counts packages, and pnpm counts advisories. */
  counts: Record<Level, number>;
  /** Advisories in pnpm's summary that were ignored or are below the audit level. They are not counted. */
  unlisted: number;
  /** Sorted by severity, highest first. */
  vulnerabilities: Vulnerability[];
}

function fromNpm(report: Report): Vulnerability[] {
  return Object.entries(report.parse(NpmSchema).vulnerabilities).map(([name, { severity, via, fixAvailable: fix }]) => {
    const own = via.filter((cause) => typeof cause !== 'string');
    const worst = own.find((cause) => cause.severity === severity) ?? own[0];
    return {
      name,
      severity,
      title: worst?.title ?? `depends on ${via.join(', ')}`,
      url: worst?.url ?? undefined,
      fixable: fix === true,
      // npm leaves `isSemVerMajor` out when the dependency is on a tag such as `latest`.
      breaking: typeof fix === 'object' ? fix.isSemVerMajor : false,
      upgrade: typeof fix === 'object' ? { name: fix.name, version: fix.version } : undefined,
    };
  });
}

/** Says whether any installed version has to cross a breaking release to get into the patched range. */
function breaksToPatch(installed: (string | undefined)[], patched: string): boolean | undefined {
  const versions = installed.flatMap((version) => valid(version) ?? []);
  if (!versions.length || !validRange(patched)) return undefined;
  return versions.some((version) => !intersects(`^${version}`, patched));
}

function fromPnpm(report: Report): Vulnerability[] {
  return Object.values(report.parse(PnpmSchema).advisories).map((found) => {
    // No version is below 0.0.0: this is how the registry says that there is no fix.
    const patched = found.patched_versions && found.patched_versions !== '<0.0.0' ? found.patched_versions : undefined;
    const { module_name: name, severity, title, url } = found;
    const installed = found.findings.map(({ version }) => version);
    const breaking = patched === undefined ? undefined : breaksToPatch(installed, patched);
    return { name, severity, title, url: url ?? undefined, fixable: patched !== undefined, patched, breaking };
  });
}

export async function readAudit(file: string): Promise<Audit> {
  const report = await readReport(file, EXPECTED);
  const found = report.has('advisories') ? fromPnpm(report) : fromNpm(report);
  const rank = ({ severity }: Vulnerability): number => LEVELS.indexOf(severity as Level);
  const summary = report.parse(CountsSchema).metadata.vulnerabilities;
  const listed = LEVELS.map((level) => [level, found.filter(({ severity }) => severity === level).length]);
  const counts: Audit['counts'] = report.has('advisories') ? Object.fromEntries(listed) : summary;
  return {
    counts,
    unlisted: sum(LEVELS, (level) => Math.max(0, summary[level] - counts[level])),
    vulnerabilities: found
      .filter(({ severity }) => severity !== 'info')
      .sort((a, b) => rank(a) - rank(b) || Number(!a.url) - Number(!b.url) || compareText(a.name, b.name)),
  };
}
