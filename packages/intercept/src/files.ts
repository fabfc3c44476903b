import fs from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';
import { fileURLToPath } from 'node:url';
import { nativeBinding, wrapCalls } from '@testwire/core/system';
import type { Call, Use } from './fs-calls.ts';
import { NATIVE_CALLS, publicCalls } from './fs-calls.ts';

export interface FileAccess {
  use: Use;
  /** The path as the caller gave it, so it may be relative. For `touchOpen` it is the descriptor's number. */
  file: string;
  /** The name of the function, and its first path. */
  call: string;
  from: string | undefined;
}

type Callback = (error: Error) => void;

// Tests may fake the timers later.
const { nextTick } = process;

/** Returns undefined for anything that is no path. Node itself then reports that. */
function pathOf(given: unknown): string | undefined {
  if (typeof given === 'string') return given;
  if (ArrayBuffer.isView(given)) return Buffer.from(given as Uint8Array).toString();
  try {
    return (given as URL | undefined)?.href ? fileURLToPath(given as URL) : undefined;
  } catch {
    return undefined;
  }
}

function throwIt(error: Error): never {
  throw error;
}

/**
 * Calls back before each use of a path by this thread. If the listener returns an error, the call is not made, and
 * fails in the way that its caller expects.
 */
export function interceptFiles(listener: (access: FileAccess) => Error | undefined): void {
  const intercept = (owner: object, call: string, table: Call, fail: (error: Error, last: unknown) => unknown): void =>
    wrapCalls(owner, call, (args, proceed) => {
      const uses = typeof table === 'function' ? table(args) : table;
      const from = uses[0] === 'touchOpen' ? String(args[0]) : pathOf(args[0]);
      for (let at = 0; at < uses.length; at++) {
        const use = uses[at];
        const file = at ? pathOf(args[at]) : from;
        const error = use && file !== undefined && listener({ use, file, call, from });
        if (error) return fail(error, args.at(-1));
      }
      return proceed();
    });

  const binding = nativeBinding('fs');
  const Request = binding.FSReqCallback as new () => { oncomplete: Callback };
  const failNatively = (error: Error, last: unknown): unknown => {
    if (last === binding.kUsePromises) return Promise.reject(error);
    return last instanceof Request ? nextTick(() => last.oncomplete(error)) : throwIt(error);
  };
  for (const [name, table] of Object.entries(NATIVE_CALLS)) intercept(binding, name, table, failNatively);
  for (const [name, table] of Object.entries(publicCalls())) {
    intercept(fs, name, table, (error, last) => (typeof last === 'function' ? nextTick(last, error) : throwIt(error)));
    // The binding shows the other forms of these two.
    if (name in { readFile: 1, writeFile: 1 }) continue;
    intercept(fs, `${name}Sync`, table, throwIt);
    intercept(fs.promises, name, table, (error) => Promise.reject(error));
  }
  for (const [call, use, byDefault] of [['loadEnvFile', 'read', '.env'] as const, ['chdir', 'look'] as const])
    wrapCalls(process, call, ([given = byDefault], proceed) => {
      const file = pathOf(given);
      if (file !== undefined) listener({ use, file, call, from: file });
      return proceed();
    });
  syncBuiltinESMExports();
}
