import type { Debugger as Protocol, Runtime } from 'node:inspector';
import { Session } from 'node:inspector';

/** Code that the debugger evaluates reaches the probe through a global of this name. */
export const BRIDGE = '__testwireProbe';

export type CallFrame = Protocol.CallFrame;
export type Location = Protocol.Location;

interface Bridge {
  /** Evaluated code hands real values to the probe by calling this. */
  give(...values: unknown[]): void;
  /** The probe hands a value to evaluated code here. */
  held?: unknown;
  /** This is the condition of every breakpoint. */
  stopsAt(id: number): boolean;
}

/** A debugger for its own thread. It opens no port, and V8 answers each command before `post` returns. */
export class Debugger {
  readonly #session = new Session();
  #given: unknown[] = [];
  #stopsAtThrows = false;
  readonly bridge: Bridge = {
    give: (...values) => {
      this.#given = values;
    },
    stopsAt: () => false,
  };

  constructor(testGlobal: object) {
    for (const global of new Set([globalThis, testGlobal]))
      Object.defineProperty(global, BRIDGE, { value: this.bridge, configurable: true });
    this.#session.connect();
  }

  get stopsAtThrows(): boolean {
    return this.#stopsAtThrows;
  }

  set stopsAtThrows(stops: boolean) {
    if (stops !== this.#stopsAtThrows) this.post('Debugger.setPauseOnExceptions', { state: stops ? 'all' : 'none' });
    this.#stopsAtThrows = stops;
  }

  on<T>(event: string, listener: (params: T) => void): void {
    this.#session.on(event, ({ params }) => listener(params));
  }

  post<T>(method: string, params?: object): T {
    let answer: [Error | null, unknown] | undefined;
    this.#session.post(method, params, (error, result) => {
      answer = [error, result];
    });
    if (answer?.[0]) throw answer[0];
    return answer?.[1] as T;
  }

  /** Does something that may call the bridge's `give`, and returns what was given. */
  collect(action: () => void): unknown[] {
    this.#given = [];
    action();
    return this.#given;
  }

  /** Turns the debugger's descriptions of values into the values themselves. */
  valuesOf(remotes: Runtime.RemoteObject[]): unknown[] {
    const objectId = remotes.find((remote) => remote.objectId)?.objectId ?? this.#idOf(this.bridge);
    return this.collect(() =>
      this.post('Runtime.callFunctionOn', {
        objectId,
        functionDeclaration: `(...values) => ${BRIDGE}.give(...values)`,
        arguments: remotes.map(({ objectId, value, unserializableValue }) => ({
          objectId,
          value,
          unserializableValue,
        })),
        silent: true,
      }),
    );
  }

  /** Reads what JavaScript cannot: private fields such as `#items`, and slots such as `[[PromiseState]]`. */
  hiddenFields(object: object): Map<string, unknown> {
    type Field = { name: string; value?: Runtime.RemoteObject };
    const { privateProperties = [], internalProperties = [] } = this.post<Record<string, Field[]>>(
      'Runtime.getProperties',
      { objectId: this.#idOf(object), ownProperties: true, nonIndexedPropertiesOnly: true },
    );
    const fields = [...privateProperties, ...internalProperties].filter(({ value }) => value);
    const values = this.valuesOf(fields.map(({ value }) => value as Runtime.RemoteObject));
    return new Map(fields.map(({ name }, at) => [name, values[at]]));
  }

  #idOf(object: object): string | undefined {
    this.bridge.held = object;
    const expression = `${BRIDGE}.held`;
    // V8 releases this object group whenever the test resumes.
    return this.post<Runtime.EvaluateReturnType>('Runtime.evaluate', { expression, objectGroup: 'backtrace' }).result
      .objectId;
  }
}
