import { existsSync } from 'node:fs';
import { at, fullName, selectorArgs } from '@testwire/core/analysis';
import type { Suggestion } from '@testwire/core/model';
import { oneLine, plural, quote, round2, sum } from '@testwire/core/util';
import { type Manager, SHARED_FLAGS } from '@testwire/driver/project';
import type { Gate } from './gates.ts';
import type { Measures } from './measure.ts';
import { byUrgency, isComplex, type Smell } from './smells.ts';

const MOST_LISTED = 3;
/** The budget never shortens a command. If the paths are longer than this, the command names their folders instead. */
const MAX_PATHS_LENGTH = 200;

const TOOLS = new Map([
  ['eslint', { packageName: 'eslint', check: [], fix: '--fix' }],
  ['oxlint', { packageName: 'oxlint', check: [], fix: '--fix' }],
  ['biome', { packageName: '@biomejs/biome', check: ['lint'], fix: '--write' }],
  ['jscpd', { packageName: 'jscpd', check: [], fix: undefined }],
]);

function filesOf(smells: Smell[]): string[] {
  return [...new Set(smells.flatMap(({ file, copy }) => (copy ? [file, copy.file] : [file])))].filter(Boolean);
}

/** Returns path arguments that cover these files. jscpd 5 gives paths relative to the scanned folder, so they may not exist here. */
function pathsFor(files: string[]): string[] {
  const folders = [...new Set(files.map((file) => file.replace(/^((?:\.\.\/)*[^/]+)\/.*/, '$1')))];
  const usable = (paths: string[]): boolean =>
    paths.length > 0 && paths.join(' ').length <= MAX_PATHS_LENGTH && paths.every((name) => existsSync(name));
  return ([files, folders].find(usable) ?? ['.']).map((name) => (name.startsWith('-') ? `./${name}` : name));
}

/** Returns the tool's autofix command, or else the command that checks the files in the steps. */
function automationFor(smells: Smell[], manager: Manager): Suggestion['automation'] {
  const lead =
    smells.find(({ fixable, tool }) => fixable && TOOLS.has(tool)) ?? smells.find(({ tool }) => TOOLS.has(tool));
  const tool = lead && TOOLS.get(lead.tool);
  if (!tool) return undefined;
  const own = smells.filter((smell) => smell.tool === lead.tool);
  const fixable = own.filter((smell) => smell.fixable);
  const command = (flags: string[], targets: Smell[]): string =>
    manager.program(tool.packageName, [...tool.check, ...flags, ...pathsFor(filesOf(targets))]);
  return fixable.length && tool.fix
    ? { command: command([tool.fix], fixable), canAutoFix: true, confidence: round2(fixable.length / smells.length) }
    : { command: command([], own.slice(0, MOST_LISTED)), canAutoFix: false, confidence: 1 };
}

function place(smell: Smell): string {
  return `${at(smell)} ${oneLine(smell.message, 160)}`.trim();
}

export function reduceComplexity({ lint = [] }: Measures, manager: Manager, gate?: Gate): Suggestion[] {
  const complex = lint.filter(isComplex).sort((a, b) => (b.complexity ?? 0) - (a.complexity ?? 0) || byUrgency(a, b));
  const worst = complex[0]?.complexity;
  if (worst === undefined) return [];
  const named = complex.slice(0, MOST_LISTED);
  const target = gate?.status === 'failed' && gate.threshold < worst ? gate.threshold : undefined;
  return [
    {
      action: 'reduce_complexity',
      priority: target === undefined ? 'medium' : 'high',
      reason: `${plural(complex.length, 'function')} over the linter's limit of complexity; the highest is ${worst}`,
      affectedFiles: filesOf(named),
      steps: named.map(place),
      automation: automationFor(complex, manager),
      impact:
        target === undefined
          ? undefined
          : {
              currentValue: worst,
              targetValue: target,
              estimatedImprovement: round2(worst - target),
              businessValue: `Passes the gate ${gate?.name}`,
            },
    },
  ];
}

export function fixCodeSmells({ lint = [], duplication }: Measures, manager: Manager): Suggestion[] {
  const findings = lint.filter((smell) => !isComplex(smell));
  const blocks = duplication?.blocks.toSorted(byUrgency) ?? [];
  const smells = [...findings, ...blocks].sort(byUrgency);
  const [worst] = smells;
  if (!worst) return [];
  const fixable = findings.filter((smell) => smell.fixable).length;
  // The longest duplicate is always named: the document lists the shorter ones nowhere else.
  const named = [...new Set([...smells.slice(0, MOST_LISTED), ...blocks.slice(0, 1)])];
  const reasons = [
    findings.length && `${plural(findings.length, 'lint finding')}${fixable ? `, ${fixable} fixable` : ''}`,
    blocks.length && `${plural(blocks.length, 'duplicated block')}, ${duplication?.percentage}% of lines`,
  ];
  return [
    {
      action: 'fix_code_smells',
      priority: ({ critical: 'high', high: 'medium', medium: 'low', low: 'low' } as const)[worst.severity],
      reason: reasons.filter(Boolean).join('; '),
      affectedFiles: filesOf(named),
      steps: named.map((smell) => `${place(smell)} (${smell.type})`),
      automation: automationFor(smells, manager),
    },
  ];
}

export function optimizePerformance({ run, durations }: Measures, { launcher }: Manager): Suggestion[] {
  if (!run || !durations?.slow.length) return [];
  const { slow, excess } = durations;
  const named = slow.slice(0, MOST_LISTED);
  const files = [...new Set(named.map(({ file }) => file))];
  const rerun = run.tests.filter(({ file }) => files.includes(file));
  const args = selectorArgs(
    files.map((file) => ({ file })),
    { flags: run.coverage ? [SHARED_FLAGS.noCoverage] : [], separator: '', runnerFlags: SHARED_FLAGS },
  );
  return [
    {
      action: 'optimize_performance',
      priority: 'medium',
      reason: `${plural(slow.length, 'test')} took ${excess} ms more than usual`,
      affectedTests: named.map((test) => oneLine(fullName(test), 100)),
      affectedFiles: files,
      steps: named.map(
        (test) => `${test.file}: "${oneLine(fullName(test), 100)}" took ${test.duration} ms, usually ${test.usual} ms`,
      ),
      automation: {
        command: [...launcher, 'testwire', 'run', ...args].map(quote).join(' '),
        canAutoFix: false,
        confidence: 1,
        estimatedTime: round2(sum(rerun, ({ duration }) => duration) / 60_000),
        estimatedTests: rerun.length,
      },
    },
  ];
}
