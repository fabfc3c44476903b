import fs from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { bindingOf, wrapCalls } from '@testwire/core/system';

/** `replace` leaves nothing of what was there, and `create` needs the path to be free. */
export type Access = 'read' | 'look' | 'list' | 'replace' | 'create' | 'temporary';

const { O_WRONLY, O_TRUNC, O_EXCL } = fs.constants;
// Tests may spy on these functions later, so they are taken now.
const [resolve, cwd] = [path.resolve, process.cwd];

function opened(flags: unknown): Access | undefined {
  if (Number(flags) & O_EXCL) return 'create';
  if (Number(flags) & O_TRUNC) return 'replace';
  return Number(flags) & O_WRONLY ? undefined : 'read';
}

/** For each native function of the fs module, this says what it does with its first arguments. */
const NATIVE: Record<string, (...args: unknown[]) => (Access | undefined)[]> = {
  open: (_, flags) => [opened(flags)],
  openFileHandle: (_, flags) => [opened(flags)],
  readFileUtf8: (_, flags) => [opened(flags)],
  writeFileUtf8: (_, __, flags) => [opened(flags)],
  stat: () => ['look'],
  lstat: () => ['look'],
  access: () => ['look'],
  existsSync: () => ['look'],
  readlink: () => ['look'],
  realpath: () => ['look'],
  readdir: () => ['list'],
  copyFile: () => ['read', 'replace'],
  cpSyncOverrideFile: () => ['read', 'replace'],
  rename: () => ['read', 'replace'],
  link: () => ['read', 'create'],
  symlink: () => [undefined, 'create'],
  mkdir: () => ['create'],
  mkdtemp: () => ['temporary'],
  unlink: () => ['replace'],
  rmSync: () => ['replace'],
};

function pathOf(given: unknown): string | undefined {
  if (typeof given === 'string') return resolve(cwd(), given);
  if (ArrayBuffer.isView(given)) return pathOf(Buffer.from(given as Uint8Array).toString());
  return (given as URL | undefined)?.href ? fileURLToPath(given as URL) : undefined;
}

/** Calls back before each access to a file or a folder. `onTree` is for the calls that walk a folder in native code. */
export function watchFiles(onAccess: (file: string, access: Access) => void, onTree: (folder: string) => void): void {
  const watch = (owner: object, name: string, observe: (args: unknown[]) => void): void =>
    wrapCalls(owner, name, (args, proceed) => {
      try {
        observe(args);
      } catch {
        // The argument is no path, which the call itself reports.
      }
      return proceed();
    });
  const report = (args: unknown[], accesses: (Access | undefined)[]): void => {
    for (const [at, access] of accesses.entries()) {
      const file = access && pathOf(args[at]);
      if (file) onAccess(file, access);
    }
  };
  const binding = bindingOf('fs');
  for (const [name, accesses] of Object.entries(NATIVE))
    watch(binding, name, (args) => report(args, accesses(...args)));
  for (const name of ['cpSyncCopyDir', 'readdirRecursive'])
    watch(binding, name, ([top]) => onTree(pathOf(top) as string));
  // These go through other bindings, which Node does not hand out.
  for (const [owner, name] of [
    [fs, 'opendir'],
    [fs, 'opendirSync'],
    [fs.promises, 'opendir'],
  ] as const)
    watch(owner, name, (args) =>
      (args[1] as { recursive?: boolean } | undefined)?.recursive
        ? onTree(pathOf(args[0]) as string)
        : report(args, ['list']),
    );
  watch(fs, 'openAsBlob', (args) => report(args, ['read']));
  watch(process, 'loadEnvFile', ([file = '.env']) => report([file], ['read']));
}
