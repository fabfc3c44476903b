import type { Dirent } from 'node:fs';
import {
  constants,
  copyFileSync,
  cpSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  readlinkSync,
  realpathSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Reach } from '@testwire/core/model';
import { findUp, wallTime } from '@testwire/core/system';
import { escapeRegExp, foldersUp, isWithin, relativeTo } from '@testwire/core/util';
import { RUNNERS } from '@testwire/driver/project';
import type { FileVersion } from '@testwire/history';
import { Git, isConfigFile, listIgnored } from '@testwire/history';
import { removeFile, writeVersion } from './files.ts';
import { targetOf } from './guard/paths.ts';
import { isPackageMap, movedPackageMap } from './plug-and-play.ts';

/** Tests need ignored files such as `.env` and build output. An ignored folder that is larger than this is left out. */
const IGNORED_FOLDER = { files: 10_000, bytes: 200_000_000 };
/** Tools keep these ignored folders for themselves, and no test reads them. */
const NOT_NEEDED = /(^|\/)(\.(testwire|turbo|nx|cache|parcel-cache|pnpm-store|idea)|coverage)$/;
/** Runners write to these folders in node_modules, so the copy must have its own. */
const CACHE = new RegExp(`^\\.(cache|tmp|vite.*|${RUNNERS.map(({ name }) => `${name}.*`).join('|')})$`);
/** Package managers keep the installed packages in these folders of node_modules. Its other dot-folders are generated. */
const STORE = /^\.(bin|pnpm|store|bun|deno|yarn|ignored.*)$/;
/** A longer file is not searched for the project's own path. */
const LONGEST_TEXT = 500_000;
/** The clock of a file system may lag by this much. */
const TICK_MS = 20;

/** Returns what the function does, or undefined if a file has vanished or may not be read. A full disk is still an error. */
function ifReadable<T>(read: () => T): T | undefined {
  try {
    return read();
  } catch (error) {
    if (/^(ENOENT|ENOTDIR|EACCES|EPERM|ELOOP)$/.test((error as NodeJS.ErrnoException).code ?? '')) return undefined;
    throw error;
  }
}

const entriesOf = (folder: string): Dirent[] => ifReadable(() => readdirSync(folder, { withFileTypes: true })) ?? [];

function isSmall(start: string): boolean {
  const [room, folders] = [{ ...IGNORED_FOLDER }, [start]];
  for (const folder of folders)
    for (const entry of entriesOf(folder)) {
      const file = path.join(folder, entry.name);
      if (entry.isDirectory() && entry.name !== 'node_modules') folders.push(file);
      if (entry.isFile()) room.bytes -= ifReadable(() => statSync(file).size) ?? 0;
      if (--room.files < 0 || room.bytes < 0) return false;
    }
  return true;
}

const realOf = (file: string): string | undefined => ifReadable(() => realpathSync.native(file));

/**
 * Says whether an entry of node_modules is generated, as `.prisma` is. So is `@prisma/client` beside `.prisma/client`,
 * since a package that stays a link would load the real project's generated code.
 */
function isGenerated(folder: string, name: string): boolean {
  const scope = path.basename(folder);
  if (!scope.startsWith('@')) return scope !== '.bin' && name.startsWith('.') && !STORE.test(name);
  return existsSync(path.join(folder, '..', `.${scope.slice(1)}`, name));
}

/** A copy of a repository's files, in which edits can be undone. It shares the installed packages, through links. */
export class ProjectCopy {
  readonly original: string;
  readonly root: string;
  /** These ignored folders were too large to copy. */
  readonly leftOut: string[] = [];
  readonly #scratch: string;
  readonly #ignored: Set<string>;
  readonly #ownPath: RegExp;
  /** The real folders of the installed packages that the copy links to. */
  readonly #installed = new Set<string>();
  /** The project's own content of each file that is currently undone in the copy. */
  #toRestore = new Map<string, FileVersion | undefined>();
  /** The files that `show` has ever written. */
  readonly #shown = new Set<string>();
  readonly #adopted = new Map<string, FileVersion>();
  #filledAt = 0;

  constructor(original: string, scratch: string) {
    this.original = original;
    this.#scratch = scratch;
    this.root = path.join(scratch, 'copy', path.basename(original));
    this.#ignored = new Set(listIgnored(original));
    const literal = escapeRegExp(original);
    this.#ownPath = new RegExp(`(?<=^|[\\s'"\`=:;(,]|file://)${literal}(?=$|[/\\\\\\s'"\`:;,])`, 'g');
  }

  /** Copies the files. It awaits `pause` between files, which may throw to end the work. */
  async fill(pause: () => Promise<void>): Promise<void> {
    const folders = [''];
    for (const folder of folders) {
      mkdirSync(path.join(this.root, folder), { recursive: true });
      for (const entry of entriesOf(path.join(this.original, folder))) {
        await pause();
        const file = path.posix.join(folder, entry.name);
        const [from, to] = [path.join(this.original, file), path.join(this.root, file)];
        // An empty `.git` still marks the root for tools that look for it.
        if (entry.name === '.git') mkdirSync(to);
        else if (
          entry.name === 'node_modules' &&
          (this.isIgnored(file) || !entry.isDirectory() || !folder || existsSync(path.join(from, '.bin')))
        )
          this.#linkPackages(from, to);
        else if (entry.isSymbolicLink()) ifReadable(() => symlinkSync(this.#linkTarget(file, readlinkSync(from)), to));
        else if (entry.isFile()) ifReadable(() => this.#copyFile(file));
        else if (entry.isDirectory() && this.#wants(file)) folders.push(file);
      }
    }
    const above = findUp(path.dirname(this.original), ['node_modules']);
    if (above) this.#linkPackages(path.join(above, 'node_modules'), path.join(this.root, '../node_modules'));
    // Git ignores the empty `.git` and searches the parent folders. A `.git` file with a missing target stops that search.
    if (findUp(path.dirname(this.#scratch), ['.git']))
      writeFileSync(path.join(this.#scratch, '.git'), 'gitdir: no-repository\n');
    this.#filledAt = wallTime() + 1;
    await sleep(TICK_MS);
  }

  /** Says whether a file of the copy was last written after `fill`, and no later than `until`. */
  wasWritten(file: string, until = Number.POSITIVE_INFINITY): boolean {
    const time = ifReadable(() => statSync(path.join(this.root, file)).ctimeMs) ?? 0;
    return time > this.#filledAt && time <= until;
  }

  /** Copies a file from the project again, by its absolute path in the copy. */
  copyAgain(file: string): void {
    ifReadable(() => this.#copyFile(relativeTo(this.root, file)));
  }

  /** From now on, this file's content in the copy stands for the project's. Its path is from the root. */
  adopt(file: string): void {
    this.#adopted.set(file, { content: readFileSync(path.join(this.root, file)), mode: 'file' });
  }

  wasShown(file: string): boolean {
    return this.#shown.has(file);
  }

  /** Lists the real paths of the project, its installed packages and its repository. Call it after `fill`. */
  realFolders(): string[] {
    const git = new Git(this.original);
    const repository = ['--git-dir', '--git-common-dir'].flatMap(
      (flag) => git.ask(['rev-parse', flag])?.trimEnd() ?? [],
    );
    const above = foldersUp(this.original).map((folder) => path.join(folder, 'node_modules'));
    const own = ['.', ...repository, ...above].flatMap((folder) => realOf(path.resolve(this.original, folder)) ?? []);
    const all = [...new Set([...own, ...this.#installed])];
    return all.filter((folder) => !all.some((other) => other !== folder && isWithin(other, folder)));
  }

  /** Says whether git ignores a file, by its path from the root. */
  isIgnored(file: string): boolean {
    return file !== '.' && (this.#ignored.has(file) || this.isIgnored(path.posix.dirname(file)));
  }

  /** Gives a footprint of the copy the paths of the project. */
  inOriginal(reach: Reach): Reach {
    const moved = (file: string): string =>
      isWithin(this.root, file) ? this.original + file.slice(this.root.length) : file;
    const files = new Map(Array.from(reach.files, ([file, seen]) => [moved(file), seen]));
    return { ...reach, file: moved(reach.file), files, folders: reach.folders.map(moved) };
  }

  /** Points the project's own absolute path at the copy, so that an alias in a config does not lead back to the project. */
  redirect(text: string): string {
    return text.replace(this.#ownPath, () => this.root);
  }

  /** Returns the variables that hold a path in the project, also by way of a link, with that path in the copy. */
  redirectVariables(env: NodeJS.ProcessEnv): NodeJS.ProcessEnv {
    const resolved = (file: string): string => {
      const real = path.isAbsolute(file) && !isWithin(this.original, file) ? targetOf(file) : file;
      return isWithin(this.original, real) ? real : file;
    };
    return Object.fromEntries(
      Object.entries(env).flatMap(([name, value = '']) => {
        const moved = this.redirect(value.split(path.delimiter).map(resolved).join(path.delimiter));
        return moved === value ? [] : [[name, moved]];
      }),
    );
  }

  /** Makes the copy differ from the project in these files alone. `now` has what the project holds in their place. */
  async show(
    files: Map<string, FileVersion | undefined>,
    now: Map<string, FileVersion | undefined>,
    pause: () => Promise<void>,
  ): Promise<void> {
    const wanted = [...new Map([...this.#toRestore, ...files])];
    for (const [file, version] of wanted) {
      await pause();
      if (!version) removeFile(this.root, file);
    }
    for (const [file, version] of wanted) {
      await pause();
      if (!version) continue;
      const { content, mode } = version;
      const moved =
        mode === 'link' ? Buffer.from(this.#linkTarget(file, String(content))) : this.#redirected(file, content);
      writeVersion(this.root, file, { content: moved, mode });
      this.#shown.add(file);
    }
    this.#toRestore = new Map(Array.from(now, ([file, version]) => [file, this.#adopted.get(file) ?? version]));
  }

  #wants(folder: string): boolean {
    const absolute = path.join(this.original, folder);
    if (absolute === this.#scratch || path.basename(folder) === '.testwire') return false;
    if (!this.#ignored.has(folder)) return true;
    if (NOT_NEEDED.test(folder)) return false;
    if (isSmall(absolute)) return true;
    this.leftOut.push(folder);
    return false;
  }

  #redirected(file: string, content: Buffer): Buffer {
    if (isPackageMap(file)) {
      const [from, to] = [this.original, this.root].map((root) => path.dirname(path.join(root, file)));
      return Buffer.from(movedPackageMap(String(content), this.original, from as string, to as string));
    }
    // A short root such as `/app` also matches URL paths, so in that case only config files are rewritten.
    const isTelling = path.dirname(this.original) !== path.parse(this.original).root || isConfigFile(file);
    const holdsPath = isTelling && content.includes(this.original) && Buffer.from(String(content)).equals(content);
    return holdsPath && !content.includes(0) ? Buffer.from(this.redirect(String(content))) : content;
  }

  #copyFile(file: string): void {
    const [from, to] = [path.join(this.original, file), path.join(this.root, file)];
    const { size, mode } = statSync(from);
    if (size > LONGEST_TEXT && !isPackageMap(file)) copyFileSync(from, to, constants.COPYFILE_FICLONE);
    else writeFileSync(to, this.#redirected(file, readFileSync(from)), { mode });
  }

  /** Returns the place in the copy for a file of the project, and any other path as it is. */
  #inCopy(file: string): string {
    const relative = relativeTo(this.original, file);
    return /^\.\.(\/|$)|(^|\/)node_modules\//.test(relative) ? file : path.join(this.root, relative);
  }

  #linkTarget(file: string, target: string): string {
    const moved = this.#inCopy(path.resolve(this.original, path.dirname(file), target));
    return moved === path.resolve(this.root, path.dirname(file), target) ? target : moved;
  }

  /** Links each installed package into a new folder. A link to a package of the workspace leads to that package's copy. */
  #linkPackages(from: string, to: string): void {
    mkdirSync(to, { recursive: true });
    this.#installed.add(realOf(from) ?? from);
    for (const entry of entriesOf(from)) {
      const { name } = entry;
      const real = CACHE.test(name) ? undefined : realOf(path.join(from, name));
      if (!real) continue;
      // In a store such as pnpm's, a package's own dependencies lie beside it.
      this.#installed.add(foldersUp(real).findLast((folder) => path.basename(folder) === 'node_modules') ?? real);
      const place = path.join(to, name);
      if (name.startsWith('@') || name === '.bin') this.#linkPackages(real, place);
      else if (entry.isDirectory() && isGenerated(from, name) && isSmall(real))
        ifReadable(() => cpSync(real, place, { recursive: true, mode: constants.COPYFILE_FICLONE }));
      // Without special rights Windows has only junctions, which cannot lead to a file.
      else if (process.platform === 'win32' && statSync(real).isFile()) copyFileSync(real, place);
      else symlinkSync(this.#inCopy(real), place, 'junction');
    }
  }
}
