import { builtinModules, createRequire } from 'node:module';
import { HOST, loadedBuiltins } from '@testwire/footprints/recorder';

// A sandbox shares Node's own modules, their classes and the process with the test files that follow it.

const load = createRequire(__filename);
/** Jest gives each sandbox its own copy of the first three, and loading the others prints a warning. */
const SHARED = new Set(
  builtinModules.filter((name) => !/^((process|module|console|punycode|sys)$|_|node:)/.test(name)),
);

/** Node keeps these settings behind getters. */
const SETTINGS: Record<string, (exports: never) => unknown> = {
  events: (events: typeof import('node:events')) => events.defaultMaxListeners,
  http: (http: typeof import('node:http')) => http.globalAgent,
  https: (https: typeof import('node:https')) => https.globalAgent,
  dns: (dns: typeof import('node:dns')) => dns.getDefaultResultOrder(),
  util: ({ inspect }: typeof import('node:util')) => JSON.stringify(inspect.defaultOptions),
};

type Descriptor = Pick<PropertyDescriptor, 'value' | 'get'>;

const isObject = (value: unknown): value is object => Object(value) === value;

/** `getActiveResourcesInfo` would also count a server that was closed in this turn of the event loop. */
function countServers(): number {
  const handles: { listening?: boolean }[] = Reflect.get(process, '_getActiveHandles')();
  return handles.filter(({ listening }) => listening).length;
}

/** Says whether a test made this change. Node also changes its own objects, by lazy loading and in counters. */
function isByTest(before: Descriptor | undefined, now: Descriptor | undefined, onlyFunctions: boolean): boolean {
  const value = now?.get ?? now?.value;
  if (typeof value === 'function' && (!(value instanceof HOST.Function) || '_isMockFunction' in value)) return true;
  if (before?.get || (onlyFunctions && typeof before?.value !== 'function')) return false;
  return before !== undefined || (value !== undefined && typeof value !== 'function');
}

/** Detects changes to shared state that one test file leaves behind for the next. */
export class LeakWatch {
  /** The properties of each shared object when it was last looked at. */
  readonly #objects = new Map<object, { onlyFunctions: boolean; properties: Map<string, Descriptor> }>();
  readonly #settings = new Map<() => unknown, unknown>();
  readonly #modules = new Set<string>();
  #servers = countServers();

  constructor() {
    for (const name of [...loadedBuiltins(), 'fs/promises']) this.watchModule(name);
    for (const object of [HOST.performance, HOST.crypto]) this.#watch(object, true);
    this.#settings.set(process.cwd, process.cwd());
  }

  /** Call this with the name of each module before a sandbox gets it. */
  watchModule(name: string): void {
    if (!SHARED.has(name) || this.#modules.has(name)) return;
    this.#modules.add(name);
    const exports = load(name);
    this.#watch(exports, false);
    for (const { value } of this.#objects.get(exports)?.properties.values() ?? []) {
      this.#watch(value, typeof value !== 'function');
      if (typeof value === 'function') this.#watch(value.prototype, true);
    }
    const read = (): unknown => SETTINGS[name]?.(exports as never);
    this.#settings.set(read, read());
  }

  /** Says whether anything has changed since the last call. */
  find(): boolean {
    const servers = countServers();
    let hasLeak = servers > this.#servers;
    this.#servers = servers;
    for (const [read, before] of this.#settings) {
      hasLeak ||= read() !== before;
      this.#settings.set(read, read());
    }
    for (const object of this.#objects.keys()) hasLeak = this.#update(object) || hasLeak;
    return hasLeak;
  }

  #watch(object: unknown, onlyFunctions: boolean): void {
    if (!isObject(object) || this.#objects.has(object)) return;
    this.#objects.set(object, { onlyFunctions, properties: new Map() });
    this.#update(object);
  }

  /** Returns true if a test has changed one of the object's properties. */
  #update(object: object): boolean {
    const { onlyFunctions = false, properties = new Map<string, Descriptor>() } = this.#objects.get(object) ?? {};
    const names = Object.getOwnPropertyNames(object);
    let hasLeak = false;
    for (const name of names) {
      const [before, now] = [properties.get(name), Object.getOwnPropertyDescriptor(object, name) as Descriptor];
      if (before && Object.is(before.value, now.value) && before.get === now.get) continue;
      hasLeak ||= isByTest(before, now, onlyFunctions);
      properties.set(name, now);
    }
    for (const [name, before] of properties.size > names.length ? properties : [])
      if (!names.includes(name) && properties.delete(name)) hasLeak ||= isByTest(before, undefined, onlyFunctions);
    return hasLeak;
  }
}
