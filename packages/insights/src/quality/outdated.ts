import { compareText } from '@testwire/core/util';
import { isBreaking, isNewer } from '@testwire/driver/project';
import * as v from 'valibot';
import { readReport } from './report.ts';

const EXPECTED = 'the output of npm outdated --json or pnpm outdated --format json';

const EntrySchema = v.object({
  // This is absent when the package is not installed.
  current: v.optional(v.string()),
  wanted: v.string(),
  latest: v.optional(v.string()),
  isDeprecated: v.optional(v.boolean()),
  // Only pnpm outdated --recursive writes this.
  dependentPackages: v.optional(v.array(v.unknown())),
});
// npm gives a list for a package that several workspaces depend on.
const OutdatedSchema = v.record(
  v.string(),
  v.lazy((entry) => (Array.isArray(entry) ? v.array(EntrySchema) : EntrySchema)),
);

export interface Outdated {
  name: string;
  /** Its name in the registry, if `name` is an alias. */
  real?: string;
  current: string;
  latest: string;
  /** A newer version that the range in package.json allows. Only npm reports it. */
  inRange?: string;
  breaking: boolean;
  deprecated: boolean;
  inWorkspaces: boolean;
}

function toOutdated(key: string, entry: v.InferOutput<typeof EntrySchema>): Outdated {
  // npm writes an alias as "nick:real@range".
  const [, name = key, real] = /^([^:]+):(@?[^@]+)/.exec(key) ?? [];
  const { wanted, current = wanted, latest = wanted, isDeprecated = false } = entry;
  return {
    name,
    real,
    current,
    latest,
    inRange: isNewer(wanted, current) ? wanted : undefined,
    breaking: isNewer(latest, current) && isBreaking(current, latest),
    deprecated: isDeprecated,
    inWorkspaces: entry.dependentPackages !== undefined,
  };
}

/** Returns one item for each package. Deprecated ones come first, and then those that are a breaking release behind. */
export async function readOutdated(file: string): Promise<Outdated[]> {
  const report = await readReport(file, EXPECTED);
  if (Array.isArray(report.json)) report.reject('it is a list');
  const urgency = (a: Outdated, b: Outdated): number =>
    Number(b.deprecated) - Number(a.deprecated) ||
    Number(b.breaking) - Number(a.breaking) ||
    compareText(a.name, b.name);
  return Object.entries(report.parse(OutdatedSchema))
    .flatMap(([name, entries]) =>
      [entries]
        .flat()
        .map((entry) => toOutdated(name, entry))
        // The tools also list what is merely not installed, or ahead of the latest tag.
        .filter(({ current, latest, inRange, deprecated }) => deprecated || inRange || isNewer(latest, current))
        .sort(urgency)
        .slice(0, 1),
    )
    .sort(urgency);
}
