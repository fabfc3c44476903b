import type { Options } from '../model/options.ts';
import { DEFAULT_BUDGET } from '../util/limits.ts';
import { SCHEMA_VERSION } from '../wire/versions.ts';

// `testwire run --command` reads the streams of every reporter beneath it, so it has to tell them to print one.
// Turborepo removes unknown variables from its tasks but lets NODE_OPTIONS through. The request therefore travels
// there, as an export condition that no package uses and that changes nothing else.

const MARK = / ?--conditions=testwire-collect:(\S*)/;

/** Returns the value of NODE_OPTIONS for a command whose streams are collected in `cwd`. */
export function nodeOptionsToCollect(cwd: string): string {
  return `${ownNodeOptions()} --conditions=testwire-collect:${encodeURIComponent(cwd)}`.trim();
}

/** Returns the folder of the `testwire run --command` above this process, if there is one. */
export function collectingFolder(env: NodeJS.ProcessEnv = process.env): string | undefined {
  const folder = MARK.exec(env.NODE_OPTIONS ?? '')?.[1];
  return folder && decodeURIComponent(folder);
}

/** Returns NODE_OPTIONS as the user set it. */
export function ownNodeOptions(): string {
  return (process.env.NODE_OPTIONS ?? '').replace(MARK, '');
}

/** Changes the options so that stdout has a stream which the collecting command can read. */
export function forCollection(options: Options): Options {
  // The collector reads the rest from the record. Without a record, the stream has to hold everything.
  const budget = options.stateDir && !options.deterministic ? DEFAULT_BUDGET : 0;
  return {
    ...options,
    mode: 'ai',
    stream: true,
    pretty: false,
    brief: false,
    version: SCHEMA_VERSION,
    progress: 'auto',
    fields: undefined,
    budget,
  };
}
