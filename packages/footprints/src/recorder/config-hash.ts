import { types } from 'node:util';
import type { Places } from '@testwire/core/model';
import { addNew } from '@testwire/core/util';
import { portableHash } from './paths.ts';

/** Hashes any value of a config, also one that JSON cannot hold. */
export function hashValue(places: Places, value: unknown): string {
  const seen = new Set<unknown>();
  const plain = (_: string, one: unknown): unknown => {
    if (typeof one !== 'object' || one === null)
      return typeof one === 'string' || one === undefined ? one : `${typeof one} ${String(one)}`;
    if (types.isRegExp(one)) return String(one);
    if (!addNew(seen, one)) return 'seen before';
    return types.isMap(one) || types.isSet(one) ? [...one] : one;
  };
  return portableHash(places, JSON.stringify([value], plain));
}

/** Hashes each key of a runner's settings, and adds what Node itself gives to every test. */
export function hashConfig(places: Places, settings: object): Record<string, string> {
  const { locale, timeZone } = new Intl.DateTimeFormat().resolvedOptions();
  const all = {
    ...settings,
    "Node's version": [process.version, process.platform, process.arch],
    "Node's command line": [process.execArgv, process.cwd()],
    'the time zone or the locale': [locale, timeZone],
  };
  return Object.fromEntries(
    Object.entries(all).flatMap(([key, value]) => (value === undefined ? [] : [[key, hashValue(places, value)]])),
  );
}
