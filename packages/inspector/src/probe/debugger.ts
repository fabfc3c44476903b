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
  /** The condition of every breakpoint. */
  pausesAt(id: number): boolean;
}

/** An inspector session for the current thread. It opens no port, and V8 answers each command before `post` returns. */
export class Debugger {
  readonly #session = new Session();
  #given: unknown[] = [];
  #pausesOnThrow = false;
  readonly bridge: Bridge = {
    give: (...values) => {
      this.#given = values;
    },
    pausesAt: () => false,
  };

  constructor(testGlobal: object) {
    for (const global of new Set([globalThis, testGlobal]))
      Object.defineProperty(global, BRIDGE, { value: this.bridge, configurable: true });
    this.#session.connect();
  }

  get pausesOnThrow(): boolean {
    return this.#pausesOnThrow;
  }

  set pausesOnThrow(stops: boolean) {
    if (stops !== this.#pausesOnThrow) this.post('Debugger.setPauseOnExceptions', { state: stops ? 'all' : 'none' });
    this.#pausesOnThrow = stops;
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

  /** Runs an action that may call the bridge's `give`, and returns the values that it passed. */
  collect(action: () => void): unknown[] {
    this.#given = [];
    action();
    return this.#given;
  }

  /** Turns the inspector's remote objects into the values themselves. */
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
