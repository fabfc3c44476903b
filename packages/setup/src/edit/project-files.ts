import { isUtf8 } from 'node:buffer';
import fs from 'node:fs';
import path from 'node:path';
import { attempt, foldersUp, messageOf, relativeTo } from '@testwire/core/util';
import { Refusal } from './refusal.ts';
import type { Setup } from './schema.ts';

export type FileChange = Setup['data']['files'][number];

/** A file's new text, which may equal the old one, and a description of the change. */
export interface FileUpdate {
  text: string;
  detail: string;
  /** Called after the new text is written. If it throws, the old text is restored. */
  confirm?(): Promise<void>;
}

/** A size limit far above that of any real config, settings or instructions file. */
const LARGEST_FILE = 2_000_000;
const BOM = '\ufeff';

/** Reads a file that is to be edited, with its byte-order mark. Returns undefined if there is no such file. */
function readExactly(file: string): string | undefined {
  const stats = fs.statSync(file, { throwIfNoEntry: false });
  if (!stats) return undefined;
  if (!stats.isFile()) throw new Refusal('it is not a file');
  if (stats.size > LARGEST_FILE) throw new Refusal(`it is over ${LARGEST_FILE} bytes`);
  const bytes = fs.readFileSync(file);
  // Any other encoding would be damaged by writing the file back.
  if (!isUtf8(bytes) || bytes.includes(0)) throw new Refusal('it is not saved as UTF-8');
  return bytes.toString();
}

/** Reads a file's text without its byte-order mark. Returns undefined if there is no such file. */
export function readEditable(file: string): string | undefined {
  return readExactly(file)?.replace(/^\ufeff/, '');
}

/** Reads a file for searching only. A missing or unreadable file counts as empty. */
export function readOrEmpty(file: string): string {
  return attempt(() => readEditable(file)) ?? '';
}

/** Replaces a file atomically, also when the disk is full, and keeps its mode and owner. */
function writeWhole(file: string, text: string): void {
  const old = fs.statSync(file, { throwIfNoEntry: false });
  const draft = `${file}.${process.pid}.tmp`;
  fs.mkdirSync(path.dirname(file), { recursive: true });
  try {
    fs.writeFileSync(draft, text, { flag: 'wx' });
    // In a container, root often edits the files of another user.
    if (old && process.getuid?.() === 0) fs.chownSync(draft, old.uid, old.gid);
    if (old) fs.chmodSync(draft, old.mode);
    fs.renameSync(draft, file);
  } finally {
    fs.rmSync(draft, { force: true });
  }
}

/** Edits the files of one project, and records the outcome for each. */
export class ProjectFiles {
  readonly changes: FileChange[] = [];
  readonly #root: string;
  readonly #cwd: string;
  readonly #dryRun: boolean;

  constructor(root: string, cwd: string, dryRun: boolean) {
    this.#root = fs.realpathSync(root);
    this.#cwd = cwd;
    this.#dryRun = dryRun;
  }

  /** `edit` gets the file's text, or undefined if there is no such file. `manualSteps` is shown if it throws a Refusal. */
  async update(
    file: string,
    manualSteps: string,
    edit: (text?: string) => FileUpdate | Promise<FileUpdate>,
  ): Promise<void> {
    try {
      const saved = readExactly(file);
      const mark = saved?.startsWith(BOM) ? BOM : '';
      const before = saved?.slice(mark.length);
      const { text, detail, confirm } = await edit(before);
      if (text === before) return this.#report(file, 'unchanged', detail);
      const target = this.#targetOf(file);
      if (readExactly(file) !== saved) throw new Refusal('another program changed it meanwhile');
      if (!this.#dryRun) {
        writeWhole(target, mark + text);
        await confirm?.().catch((error: unknown) => {
          if (saved !== undefined && readExactly(file) === mark + text) writeWhole(target, saved);
          throw error;
        });
      }
      this.#report(file, saved === undefined ? 'created' : 'edited', detail);
    } catch (error) {
      const { syscall, code } = error as NodeJS.ErrnoException;
      if (!(error instanceof Refusal) && !syscall) throw error;
      this.leave(file, syscall ? `it cannot be read or written (${code})` : messageOf(error), manualSteps);
    }
  }

  /** Records that a file has to be edited by hand. */
  leave(file: string, reason: string, manualSteps: string): void {
    this.#report(file, 'manual', `Left alone because ${reason}. ${manualSteps}`);
  }

  #report(file: string, change: FileChange['change'], detail: string): void {
    this.changes.push({ path: relativeTo(this.#cwd, file), change, detail });
  }

  /** Follows links to the file that would really be written, which has to be the project's own. */
  #targetOf(file: string): string {
    const nearest = foldersUp(file).find((name) => fs.lstatSync(name, { throwIfNoEntry: false })) as string;
    if (!fs.existsSync(nearest)) throw new Refusal('it is a link that leads nowhere');
    const target = path.join(fs.realpathSync(nearest), path.relative(nearest, file));
    if (
      !target.startsWith(this.#root + path.sep) ||
      target.slice(this.#root.length).split(path.sep).includes('node_modules')
    )
      throw new Refusal('it lies outside the project, or is a link to a file that does');
    if (nearest === file && !(fs.statSync(target).mode & 0o200)) throw new Refusal('it is read-only');
    // Checking access here lets a dry run report the errors that a real write would get.
    fs.accessSync(nearest === file ? path.dirname(target) : nearest, fs.constants.W_OK);
    if (nearest === file) fs.accessSync(target, fs.constants.W_OK);
    return target;
  }
}
