import { count } from '@testwire/core/model/primitives';
import { compareText } from '@testwire/core/util/text';
import * as v from 'valibot';
import { type Report, readReport } from './report.ts';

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
      // A name is a vulnerable dependency of this package.
      via: v.array(v.union([v.string(), v.object({ ...advisory, severity: v.optional(severity) })])),
      fixAvailable: v.optional(
        v.union([v.boolean(), v.object({ name: v.string(), version: v.string(), isSemVerMajor: v.boolean() })]),
      ),
    }),
  ),
});

const PnpmSchema = v.object({
  advisories: v.record(
    v.string(),
    v.object({ ...advisory, module_name: v.string(), severity, patched_versions: v.nullish(v.string()) }),
  ),
});

export interface Vulnerability {
  name: string;
  severity: Level | 'info';
  title: string;
  url?: string;
  /** The package manager's own audit fix mends it. */
  fixable: boolean;
  /** The versions that have the fix. */
  patched?: string;
  /** What to install when the fix is outside the ranges in package.json. */
  upgrade?: { spec: string; major: boolean };
}

export interface Audit {
  /** The tool's own: npm counts packages, pnpm advisories. */
  counts: Record<Level, number>;
  /** The gravest first. */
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
      upgrade: typeof fix === 'object' ? { spec: `${fix.name}@${fix.version}`, major: fix.isSemVerMajor } : undefined,
    };
  });
}

function fromPnpm(report: Report): Vulnerability[] {
  return Object.values(report.parse(PnpmSchema).advisories).map((found) => {
    // No version is below 0.0.0: this is how the registry says that there is no fix.
    const patched = found.patched_versions && found.patched_versions !== '<0.0.0' ? found.patched_versions : undefined;
    const { module_name: name, severity, title, url } = found;
    return { name, severity, title, url: url ?? undefined, fixable: patched !== undefined, patched };
  });
}

export async function readAudit(file: string): Promise<Audit> {
  const report = await readReport(file, EXPECTED);
  const found = report.has('advisories') ? fromPnpm(report) : fromNpm(report);
  const rank = ({ severity }: Vulnerability): number => LEVELS.indexOf(severity as Level);
  return {
    counts: report.parse(CountsSchema).metadata.vulnerabilities,
    vulnerabilities: found
      .filter(({ severity }) => severity !== 'info')
      .sort((a, b) => rank(a) - rank(b) || Number(!a.url) - Number(!b.url) || compareText(a.name, b.name)),
  };
}
