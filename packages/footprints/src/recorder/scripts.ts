import { fileURLToPath } from 'node:url';
import vm from 'node:vm';
import { unwrapped, wrapCalls } from '@testwire/core/system';
import { addNew } from '@testwire/core/util';

/** Calls back for each script that is compiled under a name. What it returns is added to the code. */
export function watchScripts(onScript: (name: string, code: string) => string): void {
  const optionsAt = { Script: 1, SourceTextModule: 1, runInThisContext: 1, runInContext: 2, compileFunction: 2 };
  for (const [api, at] of Object.entries(optionsAt))
    wrapCalls(vm, api, (args, proceed) => {
      const { filename, identifier } = (args[at] ?? {}) as { filename?: unknown; identifier?: unknown };
      const [code, name] = [args[0], filename ?? identifier];
      if (typeof code === 'string' && typeof name === 'string')
        args[0] = code + onScript(name.startsWith('file://') ? fileURLToPath(name) : name, code);
      return proceed();
    });
}

const watched = new WeakSet<object>();

/** Calls back with the text of each function of this realm that is turned into a string. Our wrappers give the text of what they wrap. */
export function watchFunctionText(
  { Function: { prototype } }: typeof globalThis,
  onText: (text: string) => void,
): void {
  if (!addNew(watched, prototype)) return;
  const original = prototype.toString;
  wrapCalls(prototype, 'toString', (_, __, self) => {
    const text: string = Reflect.apply(original, unwrapped(self), []);
    if (!text.endsWith('[native code] }')) onText(text);
    return text;
  });
}
