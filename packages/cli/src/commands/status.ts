import path from 'node:path';
import type { Options, Suggestion } from '@testwire/core/model';
import { isOk, warning } from '@testwire/core/model';
import { chooseMode, hasCommand, resolveOptions } from '@testwire/core/system';
import { groupBy, listSome, percent, quote, sum } from '@testwire/core/util';
import type { AgentStatus } from '@testwire/core/wire';
import { AgentStatusSchema, PRODUCT_VERSION } from '@testwire/core/wire';
import type { Manager } from '@testwire/driver/project';
import { findManager } from '@testwire/driver/project';
import { readHistory } from '@testwire/history';
import { checkSetup, type SetupPart } from '@testwire/setup/check';
import type { Command } from '../command.ts';
import { documentOf, print, redacted } from '../output.ts';
import type { Fault, Service } from '../status/check.ts';
import { checkGit, checkNode, checkState, coverageProviders } from '../status/environment.ts';
import { effectiveOptions } from '../status/options.ts';
import { checkRunners, type RunnerCheck } from '../status/runner.ts';
import { statusView } from '../views/status.ts';

function statsOf({ stateDir, deterministic }: Options, cwd: string): AgentStatus['data']['agent']['stats'] {
  const runs = stateDir && !deterministic ? readHistory(path.resolve(cwd, stateDir)).runs : [];
  const last = runs.at(-1);
  if (!last) return { totalExecutions: 0 };
  return {
    totalExecutions: runs.length,
    successRate: percent(runs.filter(({ status }) => isOk(status)).length, runs.length),
    averageDuration: Math.round(sum(runs, ({ duration }) => duration) / runs.length),
    lastExecution: new Date(last.time).toJSON() ?? undefined,
  };
}

/** Removes duplicates, since the packages of a workspace mostly give the same results. */
function distinct<T>(items: T[]): T[] {
  return Array.from(groupBy(items, (item) => JSON.stringify(item)).values(), ([first]) => first);
}

function fixSetup({ fatal, message, fix, fixCommand, showCommand }: Fault): Suggestion {
  const command = fixCommand ?? showCommand;
  return {
    action: 'fix_setup',
    priority: fatal ? 'critical' : 'medium',
    reason: message,
    steps: [fix],
    automation: command ? { command, canAutoFix: fixCommand !== undefined, confidence: 1 } : undefined,
  };
}

function agentReady(
  checks: RunnerCheck[],
  optional: Service[],
  parts: SetupPart[],
  cwd: string,
  manager: Manager,
): Suggestion {
  const self = hasCommand(cwd) ? [...manager.launcher, 'testwire'] : ['node', process.argv[1] as string];
  const commandFor = ({ runner, folder }: RunnerCheck): string =>
    [...self, 'run', ...(checks.length > 1 && !folder ? [runner.definition.name] : [])].map(quote).join(' ');
  const groups = groupBy(checks, ({ runner, probe }) => `${runner.definition.name} ${probe.listed}`);
  const steps = [...groups.values()].flatMap(([check, ...others]) => {
    const { definition, version } = check.runner;
    const folders = [check, ...others].map(({ folder }) => folder);
    const config = `The ${definition.name} config${check.folder && ` of ${listSome(folders, 3)}`}`;
    const provider = optional.find(({ service, status }) => status === 'missing' && service.includes(definition.name));
    return [
      check.probe.listed
        ? `${config} lists the reporter, so any ${definition.name} run reports`
        : `${config} does not list the reporter, so run the tests with: ${commandFor(check)}`,
      ...(provider ? [`For coverage: ${manager.command('add', ['-D', `${provider.service}@${version}`])}`] : []),
    ];
  });
  const missing = parts.filter(({ status }) => status === 'missing');
  const initArgs = new Set(missing.flatMap(({ initArgs = [] }) => initArgs));
  const init = [...self, 'init', ...initArgs].map(quote).join(' ');
  if (missing.length) steps.push(`To set up ${missing.map(({ name }) => name).join(', ')}: ${init}`);
  return {
    action: 'agent_ready',
    priority: 'info',
    reason: 'Tests can run and report here',
    steps: distinct(steps),
    automation: { command: commandFor(checks[0] as RunnerCheck), canAutoFix: false, confidence: 1 },
  };
}

export const status: Command = {
  usage: '',
  about:
    'Say whether this project is ready, and how to mend what is not\nIt runs no test, and leaves the state folder as it is.',
  flags: {},
  schema: AgentStatusSchema,
  takes: 0,
  readsConfig: true,
  async run(context) {
    const began = performance.now();
    const { cwd, flags } = context;
    const manager = await findManager(cwd);
    const { checks, absent } = await checkRunners(cwd, manager);
    const runners = checks.map(({ runner }) => runner);
    const { options, config, configuration, faults: badOptions } = effectiveOptions(context, checks);
    const required = [...checks, ...absent, checkNode(distinct(runners))];
    const state = checkState(options, cwd);
    const coverage = distinct(
      checks.flatMap(({ runner, folder }) => coverageProviders(runner, path.join(cwd, folder))),
    );
    const git = checkGit(cwd);
    const parts = checkSetup(cwd);

    // Of several runners, one that works is enough to run tests.
    const oneWorks = checks.some(({ faults }) => !faults.some(({ fatal }) => fatal));
    const faults = [
      ...required.flatMap((check) => check.faults).map((fault) => ({ ...fault, fatal: fault.fatal && !oneWorks })),
      ...badOptions,
      ...state.faults,
      ...git.faults,
      ...parts.flatMap(({ fault }): Fault | [] => (fault ? { ...fault, fatal: false, advisory: true } : [])),
    ].sort((a, b) => Number(b.fatal) - Number(a.fatal));
    const worst = faults.find(({ advisory }) => !advisory);
    const usable = !worst?.fatal;
    const can = (...services: Service[]): boolean => usable && services.some(({ status }) => status === 'available');
    const capabilities = {
      run: usable,
      coverage: can(...coverage),
      history: can(...state.services),
      suspects: can(...git.services),
    };
    const data: AgentStatus['data'] = {
      agent: {
        id: 'testwire',
        name: 'testwire',
        version: PRODUCT_VERSION,
        status: usable ? 'ready' : 'not_ready',
        health: !worst ? 'healthy' : usable ? 'degraded' : 'unhealthy',
        capabilities: Object.entries(capabilities).flatMap(([name, has]) => (has ? [name] : [])),
        stats: statsOf(options, cwd),
      },
      dependencies: {
        required: distinct(required.flatMap(({ services }) => services)),
        optional: [
          ...coverage,
          ...git.services,
          ...state.services,
          ...parts.map(({ name, status }) => ({ service: name, status })),
        ],
      },
      configuration,
    };
    const names = distinct(runners.map(({ definition, version }) => `${definition.name} ${version}`)).join(' and ');
    const withFix = ({ fix, fixCommand }: Fault): string => (fixCommand ? `${fix}: ${fixCommand}` : fix);
    const document = documentOf<AgentStatus>(context, began, {
      outputType: 'agent_status',
      status: !worst ? 'success' : usable ? 'warning' : 'error',
      headline: worst
        ? `${usable ? 'Ready, with a fault' : 'Not ready'}: ${worst.message}`
        : `Ready: ${names}${faults[0] ? `. ${faults[0].message}` : ''}`,
      data,
      actionSuggestions: [
        ...faults.map(fixSetup),
        ...(worst ? [] : [agentReady(checks, coverage, parts, cwd, manager)]),
      ],
      warnings: faults
        .filter(({ fatal }) => !fatal)
        .map((fault) => warning(fault.code ?? 'SETUP_FAULT', fault.message, withFix(fault))),
      errors: faults
        .filter(({ fatal }) => fatal)
        .map((fault) => ({ code: 'STARTUP_FAILED', message: `${fault.message}. ${withFix(fault)}` })),
    });
    // As in the other commands, the config's options apply to this output.
    const { mode, budget, pretty } = config;
    const own = resolveOptions({ config: { mode, budget, pretty }, flags, schema: AgentStatusSchema });
    print(
      { ...context, options: own, mode: chooseMode(own) === 'ai' ? 'ai' : 'human' },
      redacted(context, document),
      statusView,
    );
    return Number(!document.ok);
  },
};
