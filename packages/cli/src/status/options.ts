import type { Options } from '@testwire/core/model';
import type { OptionSources } from '@testwire/core/system';
import { chooseMode, detectAgent, resolveOptions } from '@testwire/core/system';
import { bareMessageOf } from '@testwire/core/util';
import type { Context } from '../command.ts';
import type { Fault } from './check.ts';
import type { RunnerCheck } from './runner.ts';

interface EffectiveOptions {
  /** What a test run here would use. */
  options: Options;
  /** The config's valid options. */
  config: Record<string, unknown>;
  configuration: Record<string, unknown>;
  faults: Fault[];
}

function faultIn(sources: OptionSources, fix: string): Fault[] {
  try {
    resolveOptions(sources);
    return [];
  } catch (error) {
    return [{ fatal: true, message: bareMessageOf(error).replace(/\.$/, ''), fix }];
  }
}

/** Validates each option separately, so that every invalid one is reported and the valid ones still apply. */
function validateOptions({ runner, probe, folder }: RunnerCheck): Pick<EffectiveOptions, 'config' | 'faults'> {
  const where = `in the ${runner.definition.name} config${folder && ` of ${folder}`}`;
  const given = probe.options ?? {};
  if (typeof given !== 'object' || Array.isArray(given))
    return {
      config: {},
      faults: faultIn({ config: given, env: {} }, `Give the reporter an object of options ${where}`),
    };
  const checked = Object.entries(given).map(([name, value]) => ({
    entry: [name, value],
    faults: faultIn({ config: { [name]: value }, env: {} }, `Correct or remove the reporter's "${name}" ${where}`),
  }));
  return {
    config: Object.fromEntries(checked.filter(({ faults }) => !faults.length).map(({ entry }) => entry)),
    faults: checked.flatMap(({ faults }) => faults),
  };
}

function modeReason({ mode }: Options, config: EffectiveOptions['config']): string {
  const variable = ['TESTWIRE_MODE', 'AQE_AI_OUTPUT'].find((name) => process.env[name]?.trim());
  if (mode !== 'auto' && (variable || config.mode)) return `set by ${variable ?? "the runner's config"}`;
  const agent = detectAgent();
  return agent ? `auto: ${agent} shows an agent` : 'auto: no agent is detected';
}

/** With several runners, the options are those of the first whose config lists the reporter. */
export function effectiveOptions(context: Context, checks: RunnerCheck[]): EffectiveOptions {
  const validated = checks.filter(({ probe }) => probe.listed).map(validateOptions);
  const config = validated[0]?.config ?? {};
  // These three flags only say how to print this report.
  const flags = { ...context.flags, mode: undefined, fields: undefined, outputFile: undefined };
  const variableFaults = faultIn({}, 'Correct or unset the variable');
  const options = resolveOptions({ config, flags, env: variableFaults.length ? {} : process.env });
  const { mode: _, ...others } = options;
  return {
    options,
    config,
    configuration: { mode: chooseMode(options), modeReason: modeReason(options, config), ...others },
    faults: [...validated.flatMap(({ faults }) => faults), ...variableFaults],
  };
}
