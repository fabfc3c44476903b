import type { Suggestion } from '@testwire/core/model';
import { oneLine, plural, round2 } from '@testwire/core/util';
import type { Manager } from '@testwire/driver/project';
import { isNewer } from '@testwire/driver/project';
import { LEVELS, type Vulnerability } from './audit.ts';
import type { Measures } from './measure.ts';
import type { Outdated } from './outdated.ts';
import type { Declaration, PackageVersion } from './upgrade-command.ts';
import { upgradeCommand } from './upgrade-command.ts';

const MOST_LISTED = 5;
/** The budget never shortens a command, so it names at most this many packages. */
const MOST_IN_COMMAND = 10;

const specOf = ({ name, version }: PackageVersion): string => `${name}@${version}`;

function describeFix({ fixable, patched, upgrade, breaking }: Vulnerability): string {
  const risk = breaking ? ', a breaking release' : '';
  if (upgrade) return `needs ${specOf(upgrade)}${risk}`;
  return patched ? `fixed in ${patched}${risk}` : fixable ? 'a fix is in range' : 'no fix is published';
}

function auditAutomation(found: Vulnerability[], manager: Manager, declared: Declaration[]): Suggestion['automation'] {
  const [worst] = found;
  if (!worst) return undefined;
  const share = (fixed: Vulnerability[]): number => round2(fixed.length / found.length);
  const fixable = found.filter((entry) => entry.fixable);
  if (fixable.length && (manager.name === 'npm' || manager.name === 'pnpm')) {
    // pnpm only writes overrides, and in CI does not change its lockfile unless told to.
    const command = manager.name === 'npm' ? 'npm audit fix' : 'pnpm audit --fix && pnpm install --no-frozen-lockfile';
    return { command, canAutoFix: fixable.every(({ breaking }) => breaking === false), confidence: share(fixable) };
  }
  const target = found.find(({ upgrade }) => upgrade)?.upgrade;
  if (!target) return { command: manager.command('why', [worst.name]), canAutoFix: false, confidence: 1 };
  const fixed = found.filter(({ upgrade }) => upgrade && specOf(upgrade) === specOf(target));
  const command = upgradeCommand([target], manager, declared);
  return { command, canAutoFix: fixed[0]?.breaking === false, confidence: share(fixed) };
}

export function fixVulnerabilities({ audit, declared = [] }: Measures, manager: Manager): Suggestion[] {
  const levels = LEVELS.filter((level) => audit?.counts[level]);
  const [highest] = levels;
  if (!audit || !highest) return [];
  const named = audit.vulnerabilities.slice(0, MOST_LISTED);
  const steps = named.map(
    (entry) => `${entry.name} (${entry.severity}): ${oneLine(entry.title, 100)}; ${describeFix(entry)}`,
  );
  return [
    {
      action: 'fix_vulnerabilities',
      priority: highest === 'moderate' ? 'medium' : highest,
      reason: `Vulnerabilities: ${levels.map((level) => `${audit.counts[level]} ${level}`).join(', ')}`,
      affectedComponents: [...new Set(named.map(({ name }) => name))],
      steps: steps.length
        ? steps
        : ['The report counts them but lists none: audit again without a level or ignore list'],
      automation: auditAutomation(audit.vulnerabilities, manager, declared),
      relatedDocs: named[0]?.url ? [named[0].url] : undefined,
    },
  ];
}

/** Picks the safest command: an update within the declared ranges, or else to compatible releases, or else to one breaking release. */
function updateAutomation(outdated: Outdated[], manager: Manager, declared: Declaration[]): Suggestion['automation'] {
  const share = ({ length }: Outdated[]): number => round2(length / outdated.length);
  const everywhere =
    manager.name === 'pnpm' && outdated.some(({ inWorkspaces }) => inWorkspaces) ? ['--recursive'] : [];
  const inRange = outdated.filter((entry) => entry.inRange);
  if (inRange.length) {
    const names = inRange.length > MOST_IN_COMMAND ? [] : [...new Set(inRange.map(({ name }) => name))];
    const command = manager.command('upgrade', [...everywhere, ...names]);
    return { command, canAutoFix: true, confidence: share(inRange) };
  }
  const behind = outdated.filter(({ current, latest }) => isNewer(latest, current));
  const compatible = behind.filter(({ breaking }) => !breaking).slice(0, MOST_IN_COMMAND);
  const targets = compatible.length ? compatible : behind.slice(0, 1);
  if (!targets.length)
    return { command: manager.command('why', [outdated[0]?.name ?? '']), canAutoFix: false, confidence: 1 };
  const upgrades = targets.map(({ name, real, latest }) => ({ name, real, version: latest }));
  const command = upgradeCommand(upgrades, manager, declared, everywhere.length > 0);
  return { command, canAutoFix: compatible.length > 0, confidence: share(targets) };
}

function updateStep({ name, current, latest, inRange, breaking, deprecated }: Outdated): string {
  const notes = [
    deprecated && 'deprecated',
    isNewer(latest, current) && `${latest} is out${breaking ? ', a breaking release' : ''}`,
    inRange && (inRange === latest ? 'in range' : `${inRange} is in range`),
  ];
  return `${name} ${current}: ${notes.filter(Boolean).join('; ')}`;
}

export function updateDependencies({ outdated = [], declared = [] }: Measures, manager: Manager): Suggestion[] {
  if (!outdated.length) return [];
  const named = outdated.slice(0, MOST_LISTED);
  const breaking = outdated.filter((entry) => entry.breaking).length;
  return [
    {
      action: 'update_dependencies',
      priority: outdated.some(({ deprecated }) => deprecated) ? 'medium' : 'low',
      reason: `${plural(outdated.length, 'outdated package')}${breaking ? `, ${breaking} by a breaking release` : ''}`,
      affectedComponents: named.map(({ name }) => name),
      steps: named.map(updateStep),
      automation: updateAutomation(outdated, manager, declared),
    },
  ];
}
