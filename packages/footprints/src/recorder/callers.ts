import { fileURLToPath } from 'node:url';

// The recorder has a realm of its own, so these settings are not those of the tests.
Error.prepareStackTrace = (_, sites) => sites;
Error.stackTraceLimit = 40;

/** Wrappers that only forward a call, and so are left out of the callers. */
const TRANSPARENT = /[\\/]graceful-fs[\\/]|[\\/](attach|\w+-recorder|guard)\.cjs$/;

const FRAME = /^ +at (?:.*? \()?(.+):\d+:\d+\)?$/gm;

export interface Callers {
  /** The files of the calling functions, innermost first, without Node's own. */
  files: string[];
  /** The modules of Node through which the innermost of those made the call. */
  through: string;
}

export function findCallers(): Callers {
  const holder: { stack?: NodeJS.CallSite[] | string } = {};
  Error.captureStackTrace(holder);
  const { stack = [] } = holder;
  // While V8 is formatting another stack, it gives this one as text.
  const files =
    typeof stack === 'string'
      ? [...stack.matchAll(FRAME)].map(([, file]) => file)
      : stack.map((site) => site.getFileName());
  const callers: Callers = { files: [], through: '' };
  for (const file of files) {
    if (!file || TRANSPARENT.test(file)) continue;
    if (!file.startsWith('node:')) callers.files.push(file.startsWith('file://') ? fileURLToPath(file) : file);
    else if (!callers.files.length) callers.through += `${file} `;
  }
  return callers;
}
