import fs from 'node:fs';
import { nativeBinding } from '@testwire/core/system';

// The one table of the ways in which Node reaches the file system.

/** What a call does with a path. */
export type Use =
  /** Checks whether it exists, or resolves it. */
  | 'look'
  /** The same, by Node's module loader. */
  | 'probe'
  /** The same, and gets its size and times. */
  | 'stat'
  | 'read'
  | 'list'
  /** These two go on into all subfolders. */
  | 'listTree'
  | 'readTree'
  /** Overwrites a file completely. */
  | 'replace'
  | 'append'
  /** Opens a file both to read it and to write it. */
  | 'update'
  /** Makes a file or a link, and fails if the path exists. */
  | 'create'
  | 'makeFolder'
  /** Makes a file or a folder whose name is this path and six random characters. */
  | 'temporary'
  /** `remove` fails if the path is missing, and `clear` does not. */
  | 'remove'
  | 'clear'
  | 'moveFrom'
  | 'moveTo'
  /** Copies the folder that is the call's first argument into this one. */
  | 'copyTo'
  /** Makes a hard link to it. */
  | 'alias'
  /** Changes the mode, the owner or the times: of what the path leads to, of a link itself, or of an open file. */
  | 'touch'
  | 'touchLink'
  | 'touchOpen';

/** The use of each of a call's first arguments. */
export type Uses = readonly (Use | undefined)[];
export type Call = Uses | ((args: unknown[]) => Uses);

const { O_WRONLY, O_RDWR, O_CREAT, O_TRUNC, O_EXCL } = fs.constants;
const [READ, REPLACE, APPEND, UPDATE, CREATE] = (['read', 'replace', 'append', 'update', 'create'] as const).map(
  (use): Uses => [use],
) as [Uses, Uses, Uses, Uses, Uses];

/** Takes the flags of `open` as a number, or as text such as `wx+`. */
function opened(flags: unknown): Uses {
  if (typeof flags === 'string') {
    if (flags.includes('x')) return CREATE;
    return flags.includes('w') ? REPLACE : flags.includes('+') ? UPDATE : flags.includes('a') ? APPEND : READ;
  }
  const bits = Number(flags);
  if (bits & O_EXCL) return CREATE;
  if (bits & O_TRUNC) return REPLACE;
  if (bits & O_WRONLY) return APPEND;
  return bits & (O_RDWR | O_CREAT) ? UPDATE : READ;
}

const optionOf = (options: unknown, name: string): unknown => (options as Record<string, unknown> | null)?.[name];

/** The functions and classes of the native binding. Spies on the fs module neither hide these calls nor see our wrappers. */
export const NATIVE_CALLS: Record<string, Call> = {
  open: (args) => opened(args[1]),
  openFileHandle: (args) => opened(args[1]),
  readFileUtf8: (args) => opened(args[1]),
  ReadFileJob: (args) => opened(args[1]),
  writeFileUtf8: (args) => opened(args[2]),
  WriteFileJob: (args) => opened(args[1]),
  stat: ['stat'],
  lstat: ['stat'],
  statfs: ['look'],
  access: ['look'],
  existsSync: ['look'],
  // Some versions of Node pass the path second.
  internalModuleStat: ['probe', 'probe'],
  readlink: ['look'],
  realpath: ['look'],
  readdir: ['list'],
  readdirRecursive: ['listTree'],
  copyFile: ['read', 'replace'],
  // Even the check before a copy makes the folders above the destination.
  cpSyncCheckPaths: ['look', 'makeFolder'],
  cpSyncOverrideFile: ['read', 'replace'],
  cpSyncCopyDir: ['readTree', 'copyTo'],
  CpDirJob: ['readTree', 'copyTo'],
  rename: ['moveFrom', 'moveTo'],
  link: ['alias', 'create'],
  symlink: [undefined, 'create'],
  mkdir: ['makeFolder'],
  mkdtemp: ['temporary'],
  mkstemp: ['temporary'],
  unlink: ['remove'],
  rmdir: ['remove'],
  rmSync: ['clear'],
  chmod: ['touch'],
  chown: ['touch'],
  utimes: ['touch'],
  lchown: ['touchLink'],
  lutimes: ['touchLink'],
  fchmod: ['touchOpen'],
  fchown: ['touchOpen'],
  futimes: ['touchOpen'],
};

/** The functions of the fs module, in all their forms, that the binding does not show or shows too late. */
export function publicCalls(): Record<string, Call> {
  return {
    opendir: ([, options]) => [optionOf(options, 'recursive') ? 'listTree' : 'list'],
    openAsBlob: READ,
    watch: ['look'],
    watchFile: ['look'],
    // This comes before the calls with which Node finds out what there is to remove.
    rm: ([, options]) => [optionOf(options, 'force') ? 'clear' : 'remove'],
    // Since Node 26 the forms with a callback keep their own references to two classes of the binding.
    ...('ReadFileJob' in nativeBinding('fs') && {
      readFile: ([, options]) => opened(optionOf(options, 'flag') ?? 'r'),
      writeFile: ([, , options]) => opened(optionOf(options, 'flag') ?? 'w'),
    }),
  };
}

const words = (text: string): string[] => text.split(/\s+/);

/** These take no path, or serve only Node's module loader. */
const OTHER_NATIVE = words(`close read readBuffers fdatasync fsync ftruncate fstat writeBuffer writeBuffers writeString
  getFormatOfExtensionlessFile internalModuleReadJSON legacyMainResolve
  StatWatcher FSReqCallback FileHandle`);

/** These end in the calls above. */
const OTHER_PUBLIC = words(`appendFile cp createReadStream createWriteStream exists glob lchmod mkdtempDisposable
  readFile readv truncate unwatchFile write writeFile writev _toUnixTimestamp
  Dir Dirent Stats ReadStream WriteStream FileReadStream FileWriteStream Utf8Stream`);

/** Names a function of this Node's fs module that the table does not have, and through which a file may go unseen. */
export function unknownFileFunction(): string | undefined {
  const native = [...Object.keys(NATIVE_CALLS), ...OTHER_NATIVE];
  const all = [...native, ...Object.keys(publicCalls()), ...OTHER_PUBLIC];
  const unknownIn = (owner: object, known: string[]): string | undefined =>
    Object.keys(owner).find(
      (name) =>
        !known.includes(name) &&
        !known.includes(name.replace(/Sync$/, '')) &&
        typeof Reflect.get(owner, name) === 'function',
    );
  return unknownIn(nativeBinding('fs'), native) ?? unknownIn(fs, all) ?? unknownIn(fs.promises, all);
}
