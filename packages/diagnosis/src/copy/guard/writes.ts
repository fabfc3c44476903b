import { constants } from 'node:fs';
import os from 'node:os';
import { bindingOf, wrapCalls } from '@testwire/core/system';
import { isWithin } from '@testwire/core/util';
import type { Bounds } from './paths.ts';
import { entryOf, exists, fileOfDescriptor, isProtected, targetOf, targetsOfCopy } from './paths.ts';

type Native = (...args: unknown[]) => unknown;

const { O_WRONLY, O_RDWR, O_CREAT, O_TRUNC } = constants;
const WRITING = O_WRONLY | O_RDWR | O_CREAT | O_TRUNC;

// Tests may fake the timers later.
const { nextTick } = process;

/** A path reaches the binding as a string or as bytes. */
const text = (file: unknown): string => (file instanceof Uint8Array ? Buffer.from(file).toString() : String(file));
const target = (file: unknown): string[] => [targetOf(text(file))];
const entry = (file: unknown): string[] => [entryOf(text(file))];
const descriptor = (fd: unknown): string[] => [fileOfDescriptor(Number(fd)) ?? []].flat();
const opened = (file: unknown, flags: unknown): string[] =>
  typeof file !== 'number' && Number(flags) & WRITING ? target(file) : [];

/**
 * For each native function that can change a file, this lists the real paths that a call would change. Every API of
 * the fs module ends in these. Making a folder that exists, or removing a file that does not, changes nothing.
 */
function changesOf({ roots }: Bounds): Record<string, (...args: unknown[]) => string[]> {
  const removed = (file: unknown): string[] => entry(file).filter(exists);
  const tree = (file: unknown): string[] =>
    removed(file).flatMap((top) => [top, ...roots.filter((root) => isWithin(top, root))]);
  return {
    open: opened,
    openFileHandle: opened,
    readFileUtf8: opened,
    writeFileUtf8: (file, _, flags) => opened(file, flags),
    copyFile: (_, to) => target(to),
    mkdir: (folder) => target(folder).filter((real) => !exists(real)),
    mkdtemp: (prefix) => entry(`${text(prefix)}XXXXXX`),
    unlink: removed,
    rmdir: removed,
    rename: (from, to) => [...tree(from), ...entry(to)],
    symlink: (_, file) => entry(file),
    // A write to a hard link would change the file that it was made from.
    link: (from, to) => [...entry(to), ...entry(from), ...target(from)],
    chmod: target,
    chown: target,
    utimes: target,
    lchown: entry,
    lutimes: entry,
    fchmod: descriptor,
    fchown: descriptor,
    futimes: descriptor,
    // Newer versions of Node walk a tree in native code. Even the check before a copy makes folders.
    rmSync: tree,
    cpSyncCheckPaths: (_, to) => entry(to),
    cpSyncOverrideFile: (_, to) => [...entry(to), ...target(to)],
    cpSyncCopyDir: (from, to) => targetsOfCopy(text(from), text(to)),
  };
}

function refusal(syscall: string, file: string): Error {
  const message = `EACCES: a trial of testwire may not change the real project, ${syscall} '${file}'`;
  return Object.assign(new Error(message), { code: 'EACCES', errno: -os.constants.errno.EACCES, syscall, path: file });
}

/** Makes each call that would change a protected file fail, in the way that its caller expects errors. */
export function guardWrites(bounds: Bounds, onRefusal: (file: string) => void): void {
  const binding = bindingOf('fs');
  const Request = binding.FSReqCallback as new () => { oncomplete: Native };
  for (const [name, changes] of Object.entries(changesOf(bounds)))
    wrapCalls(binding, name, (args, proceed) => {
      const file = changes(...args).find((real) => isProtected(bounds, real));
      if (file === undefined) return proceed();
      onRefusal(file);
      const [error, last] = [refusal(name, file), args.at(-1)];
      if (last === binding.kUsePromises) return Promise.reject(error);
      if (last instanceof Request) return nextTick(() => last.oncomplete(error));
      throw error;
    });
}
