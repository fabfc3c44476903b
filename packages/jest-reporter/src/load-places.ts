import { spawnSync } from 'node:child_process';
import { SourceMap } from 'node:module';
import vm from 'node:vm';
import type { Test } from '@jest/reporters';
import { parseFrames, syntaxPlace } from '@testwire/core/analysis';
import type { RawError } from '@testwire/core/model';
import { readText } from '@testwire/core/system';
import { memoize } from '@testwire/core/util';
import { compilerFor } from './internals.ts';
import { importGraph } from './module-graph.ts';

// Jest reports a wrong location, or none, for two kinds of load error.

const INLINE_MAP = /\/\/# sourceMappingURL=data:[^,]*;base64,([\w+/=]+)\s*$/;

/** Jest starts to apply source maps only after `setupFiles` have run, so their frames are those of the compiled code. */
async function mapFrames(stack: string, { context: { config } }: Test): Promise<string> {
  const compile = compilerFor(config);
  const mapLine = async (text: string): Promise<string> => {
    const [frame] = parseFrames(text, config.rootDir);
    const encoded = frame && INLINE_MAP.exec(await compile(frame.file).catch(() => ''))?.[1];
    if (!frame || !encoded) return text;
    const map = new SourceMap(JSON.parse(Buffer.from(encoded, 'base64').toString()));
    const origin = map.findOrigin(frame.line, frame.column);
    return 'lineNumber' in origin
      ? text.replace(/\d+:\d+(?=\)?$)/, `${origin.lineNumber}:${origin.columnNumber}`)
      : text;
  };
  return (await Promise.all(stack.split('\n').map(mapLine))).join('\n');
}

/** Gives the syntax error of a native module. Only Node's own check prints its line. */
function syntaxErrorIn(file: string): Pick<RawError, 'message' | 'place'> | undefined {
  try {
    return void new vm.SourceTextModule(readText(file));
  } catch (error) {
    const check = (): string => spawnSync(process.execPath, ['--check', file], { env: {}, encoding: 'utf8' }).stderr;
    return { message: (error as Error).message, place: syntaxPlace(check()) };
  }
}

/** Corrects the places of the errors with which the test files of one run failed to load. */
export class LoadPlaces {
  readonly #syntaxErrorIn = memoize(syntaxErrorIn);

  async correct(error: RawError, test: Test): Promise<void> {
    if (error.place) return;
    const { setupFiles, rootDir } = test.context.config;
    const frames = parseFrames(error.stack ?? '', rootDir);
    if (setupFiles.includes(frames.at(-1)?.file ?? '')) error.stack = await mapFrames(error.stack as string, test);
    else if (error.type === 'SyntaxError' && !frames.length && 'SourceTextModule' in vm)
      error.place = this.#placeOf(error.message, test);
  }

  /** Node does not say which native module has a syntax error, so this parses the test's imports again. */
  #placeOf(message: string, test: Test): RawError['place'] {
    // The source of a file that Jest compiles is not what Node was given.
    const isCompiled = (file: string): boolean =>
      test.context.config.transform.some(([pattern]) => new RegExp(pattern).test(file));
    for (const file of Object.keys(importGraph([test])).filter((one) => /\.m?js$/.test(one) && !isCompiled(one))) {
      const found = this.#syntaxErrorIn(file);
      if (found?.message === message) return found.place;
    }
    return undefined;
  }
}
