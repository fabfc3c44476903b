import type * as v from 'valibot';
import type { OptionName, Options } from '../model/options.ts';
import { UsageError } from '../util/errors.ts';
import { DEFAULT_BUDGET } from '../util/limits.ts';
import { pathFault } from '../wire/fields.ts';
import { TestResultsSchema } from '../wire/results.ts';
import { LEGACY_VERSION, SCHEMA_VERSION } from '../wire/versions.ts';

interface OptionType<T> {
  allowed: string;
  /** Returns undefined for a value that is not allowed. */
  parse(value: unknown): T | undefined;
}

const SWITCH: OptionType<boolean> = {
  allowed: '1/0, true/false, yes/no or on/off',
  parse(value) {
    const word = typeof value === 'object' ? '' : String(value).trim();
    return /^(1|true|yes|on)$/i.test(word) ? true : /^(0|false|no|off)$/i.test(word) ? false : undefined;
  },
};

function oneOf<const T extends string>(...words: T[]): OptionType<T> {
  return {
    allowed: `one of ${words.join(', ')}`,
    parse: (value) => words.find((word) => typeof value === 'string' && word === value.trim().toLowerCase()),
  };
}

function text(allowed: string): OptionType<string> {
  return { allowed, parse: (value) => (typeof value === 'string' && value.trim() ? value : undefined) };
}

function list(allowed: string): OptionType<string[]> {
  return {
    allowed: `${allowed}, in an array or separated by commas`,
    parse(value) {
      // A comma inside braces belongs to a glob.
      const items: unknown = typeof value === 'string' ? value.split(/,(?![^{]*\})/) : value;
      if (!Array.isArray(items) || items.some((item) => typeof item !== 'string')) return undefined;
      return items.map((item: string) => item.trim()).filter(Boolean);
    },
  };
}

const OPTION_TYPES: { [Name in OptionName]-?: OptionType<Options[Name]> } = {
  mode: oneOf('auto', 'ai', 'human'),
  stream: SWITCH,
  pretty: SWITCH,
  brief: SWITCH,
  version: {
    allowed: `a version such as ${SCHEMA_VERSION} or ${LEGACY_VERSION}, or latest`,
    parse(value) {
      const version = String(value).trim();
      if (version.toLowerCase() === 'latest') return SCHEMA_VERSION;
      return /^\d+\.\d+$/.test(version) ? `${version}.0` : /^\d+\.\d+\.\d+$/.test(version) ? version : undefined;
    },
  },
  progress: oneOf('auto', 'file', 'test', 'none'),
  budget: {
    allowed: 'a whole number from 2000 up, or 0 for no limit',
    parse(value) {
      const budget = /^\s*\d+\s*$/.test(String(value)) ? Number(value) : -1;
      return budget === 0 || budget >= 2000 ? budget : undefined;
    },
  },
  fields: list('dotted paths such as data.summary.failed'),
  outputFile: text('the path of a file'),
  logs: oneOf('auto', 'all', 'none'),
  redact: SWITCH,
  deterministic: SWITCH,
  stateDir: {
    allowed: 'the path of a folder, or false',
    parse(value) {
      const on = SWITCH.parse(value);
      return on === undefined ? text('').parse(value) : on && '.testwire';
    },
  },
  keepEdits: SWITCH,
  criticalPaths: list('globs'),
};

export const OPTION_NAMES = Object.keys(OPTION_TYPES) as OptionName[];

const AQE_VARIABLES: Partial<Record<OptionName, string>> = {
  mode: 'AQE_AI_OUTPUT',
  stream: 'AQE_OUTPUT_STREAM',
  pretty: 'AQE_OUTPUT_PRETTY',
  version: 'AQE_OUTPUT_VERSION',
};

const AQE_MODE: OptionType<Options['mode']> = {
  allowed: SWITCH.allowed,
  parse: (value) => (SWITCH.parse(value) === undefined ? undefined : SWITCH.parse(value) ? 'ai' : 'human'),
};

export function isSwitch(name: OptionName): boolean {
  return OPTION_TYPES[name] === SWITCH;
}

function variableOf(name: OptionName): string {
  return `TESTWIRE_${name.replace(/[A-Z]/g, '_$&').toUpperCase()}`;
}

export function flagOf(name: OptionName): string {
  return name === 'version' ? 'format-version' : name.replace(/[A-Z]/g, '-$&').toLowerCase();
}

export interface OptionSources {
  config?: unknown;
  env?: NodeJS.ProcessEnv;
  flags?: Partial<Record<OptionName, unknown>>;
  /** The document that `fields` selects from. */
  schema?: v.GenericSchema;
}

/** A flag beats a `TESTWIRE_` variable, which beats an `AQE_` one, which beats the config. Throws a UsageError. */
export function resolveOptions({
  config,
  env = process.env,
  flags = {},
  schema = TestResultsSchema,
}: OptionSources): Options {
  if (config != null && (typeof config !== 'object' || Array.isArray(config))) {
    throw new UsageError("the reporter's options must be an object");
  }
  const configured: Record<string, unknown> = { ...config };
  const unknown = Object.keys(configured).find((name) => !Object.hasOwn(OPTION_TYPES, name));
  if (unknown) throw new UsageError(`unknown option "${unknown}". The options are ${OPTION_NAMES.join(', ')}.`);

  const variable = (name = ''): string | undefined => (env[name]?.trim() ? env[name] : undefined);
  function read<Name extends OptionName>(name: Name): Options[Name] | undefined {
    const kind = OPTION_TYPES[name] as OptionType<unknown>;
    const aqe = AQE_VARIABLES[name];
    const layers: [label: string, value: unknown, kind: OptionType<unknown>][] = [
      [`--${flagOf(name)}`, flags[name], kind],
      [variableOf(name), variable(variableOf(name)), kind],
      [aqe ?? '', variable(aqe), name === 'mode' ? AQE_MODE : kind],
      [`the option "${name}"`, configured[name], kind],
    ];
    // Values that are overruled are checked too: they would otherwise fail later, on someone else's machine.
    const values = layers
      .filter(([, value]) => value !== undefined)
      .map(([label, value, { parse, allowed }]) => {
        const parsed = parse(value);
        if (parsed === undefined)
          throw new UsageError(`${label} is ${JSON.stringify(String(value))}, but must be ${allowed}.`);
        return parsed;
      });
    return values[0] as Options[Name] | undefined;
  }

  const version = read('version') ?? SCHEMA_VERSION;
  const fields = read('fields');
  const fault = fields?.map((path) => pathFault(schema, path)).find(Boolean);
  if (fault) throw new UsageError(`bad value for fields: ${fault}.`);
  return {
    mode: read('mode') ?? 'auto',
    stream: read('stream') ?? version !== LEGACY_VERSION,
    pretty: read('pretty') ?? false,
    brief: read('brief') ?? false,
    version,
    progress: read('progress') ?? 'auto',
    budget: read('budget') ?? DEFAULT_BUDGET,
    fields: fields?.length ? fields : undefined,
    outputFile: read('outputFile'),
    logs: read('logs') ?? 'auto',
    redact: read('redact') ?? true,
    deterministic: read('deterministic') ?? false,
    stateDir: read('stateDir') ?? '.testwire',
    keepEdits: read('keepEdits') ?? true,
    criticalPaths: read('criticalPaths') ?? [],
  };
}
