import fs from 'node:fs';
import path from 'node:path';

// A future Node may access files in a way that the table lacks. These two self-tests try every way that fs offers.

type Way = [name: string, ...args: unknown[]];
type Loose = Record<string, ((...args: unknown[]) => unknown) | undefined>;

const recursive = { recursive: true };
const STREAMS = /^create\w+Stream$/;

/** Lists the forms that this Node has of a call: synchronous, with a callback, and as a promise. */
function formsOf([name, ...args]: Way): [label: string, call: () => unknown][] {
  const [plain, promises] = [fs, fs.promises] as unknown as [Loose, Loose];
  const withCallback = (): unknown =>
    name === 'openAsBlob'
      ? plain[name]?.(...args)
      : new Promise((resolve) => {
          if (!STREAMS.test(name)) plain[name]?.(...args, (_: unknown, result: unknown) => resolve(result));
          else (plain[name]?.(...args) as fs.ReadStream | undefined)?.on('error', resolve).close(resolve);
        });
  const forms: [string, unknown, () => unknown][] = [
    [`fs.${name}Sync`, plain[`${name}Sync`], () => plain[`${name}Sync`]?.(...args)],
    [`fs.${name}`, plain[name], withCallback],
    [`fs.promises.${name}`, promises[name], () => promises[name]?.(...args)],
  ];
  return forms.filter(([, exists]) => exists).map(([label, , call]) => [label, call]);
}

/** Makes a call, and closes what it has opened. */
async function finish(call: () => unknown): Promise<void> {
  const { emitWarning } = process;
  // Some of the functions are experimental, and say so.
  process.emitWarning = () => {};
  try {
    const result = (await call()) as { close?(): unknown; next?(): unknown } | number | undefined;
    if (typeof result === 'number') fs.closeSync(result);
    else await (result?.close?.() ?? result?.next?.());
  } catch {
    // The caller looks only at what the call has touched.
  } finally {
    process.emitWarning = emitWarning;
  }
}

function layOut(folder: string): [dir: string, file: string] {
  const dir = path.join(folder, 'dir');
  fs.mkdirSync(path.join(dir, 'empty'), recursive);
  fs.writeFileSync(path.join(dir, 'file'), 'old');
  return [dir, path.join(dir, 'file')];
}

/** Creates files in an empty folder and reads them in every way. It names the first way whose path `takeSeen` does not return. */
export async function findUnseenRead(folder: string, takeSeen: () => string[]): Promise<string | undefined> {
  const [dir, file] = layOut(folder);
  const [copy, inner] = [path.join(folder, 'copy'), path.join(dir, 'empty')];
  const ofFile = 'readFile open createReadStream openAsBlob stat lstat statfs access exists readlink realpath';
  const ways: [Way, string][] = [
    ...ofFile.split(' ').map((name): [Way, string] => [[name, file], file]),
    [['readFile', file, 'utf8'], file],
    [['copyFile', file, copy], file],
    [['cp', file, copy], file],
    [['cp', dir, `${copy}-of-dir`, recursive], file],
    [['readdir', dir], dir],
    [['opendir', dir], dir],
    [['readdir', dir, recursive], inner],
    [['glob', '*', { cwd: dir }], dir],
  ];
  for (const [way, expected] of ways)
    for (const [label, call] of formsOf(way)) {
      takeSeen();
      await finish(call);
      if (!takeSeen().includes(expected)) return label;
    }
  return undefined;
}

/** Lets `guard` protect a subfolder of an empty folder, and names the first way in which that subfolder can still be changed. */
export async function findUnguardedWrite(folder: string, guard: (root: string) => void): Promise<string | undefined> {
  const [dir, file] = layOut(folder);
  const [ownDir, own] = layOut(path.join(folder, 'own'));
  const fresh = path.join(dir, 'new');
  const ways: Way[] = [
    ...['writeFile', 'appendFile'].flatMap((name): Way[] => [
      [name, file, 'new'],
      [name, fresh, Buffer.from('new')],
    ]),
    ...['createWriteStream', 'mkdir', 'mkdtemp', 'mkdtempDisposable', 'mkstemp'].map((name): Way => [name, fresh]),
    ...['copyFile', 'cp', 'link', 'symlink', 'rename'].map((name): Way => [name, own, fresh]),
    ...['truncate', 'unlink', 'rm'].map((name): Way => [name, file]),
    ['open', fresh, 'w'],
    ['readFile', file, { flag: 'w+' }],
    ['cp', ownDir, fresh, recursive],
    ['rename', file, path.join(folder, 'moved')],
    ['rmdir', path.join(dir, 'empty')],
    ['rm', dir, recursive],
    ['chmod', file, 0o400],
    ['utimes', file, 1, 1],
    ['lutimes', file, 1, 1],
  ];
  const state = (): string => {
    const { mode, mtimeMs, size } = fs.statSync(file, { throwIfNoEntry: false }) ?? {};
    return [mode, mtimeMs, size, size && fs.readdirSync(dir)].join();
  };
  const before = state();
  guard(dir);
  for (const [label, call] of ways.flatMap(formsOf)) {
    await finish(call);
    if (state() !== before) return label;
  }
  return undefined;
}
