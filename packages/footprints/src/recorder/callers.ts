import { fileURLToPath } from 'node:url';

const DEPTH = 20;
/** These only pass a call on. */
const TRANSPARENT = /[\\/]graceful-fs[\\/]|[\\/](attach|\w+-recorder|write-guard|load-watch)\.cjs$/;

export interface Callers {
  /** The files of the calling functions, innermost first, without Node's own. */
  files: string[];
  /** Which part of Node makes the call, if it is the module loader or the code that removes a folder. */
  within?: 'loader' | 'removal';
}

// Tests may replace the global later.
const RealError = Error;

export function findCallers(): Callers {
  const { prepareStackTrace, stackTraceLimit } = RealError;
  const holder: { stack?: NodeJS.CallSite[] } = {};
  let sites: NodeJS.CallSite[];
  try {
    RealError.prepareStackTrace = (_, stack) => stack;
    RealError.stackTraceLimit = DEPTH;
    RealError.captureStackTrace(holder);
    sites = Array.isArray(holder.stack) ? holder.stack : [];
  } finally {
    Object.assign(RealError, { prepareStackTrace, stackTraceLimit });
  }
  const callers: Callers = { files: [] };
  for (const site of sites) {
    const file = site.getFileName();
    if (!file || TRANSPARENT.test(file)) continue;
    if (!file.startsWith('node:')) callers.files.push(file.startsWith('file://') ? fileURLToPath(file) : file);
    else if (callers.files.length) continue;
    else if (file.startsWith('node:internal/modules')) callers.within = 'loader';
    else if (file.endsWith('/rimraf') || /^(rm|validateRmOptions)/.test(site.getFunctionName() ?? ''))
      callers.within = 'removal';
  }
  return callers;
}
