import type { Options } from '../model/options.ts';
import { quote } from '../util/shell.ts';

/** Writes what `OUTPUT_TRUNCATED` tells the reader to do. `self` starts the `testwire` command, if the project has it. */
export function howToGetTheRest(self: string[] | undefined, options: Options, recorded: boolean): string {
  const file = options.outputFile && quote(options.outputFile);
  if (!recorded && !file) return 'Nothing was recorded; TESTWIRE_BUDGET=0 prints it all';
  if (!self) {
    const record = options.brief ? `${options.stateDir}/runs/<executionId>.ndjson` : 'metadata.record';
    return `Uncut: grep the test's name in ${recorded && !options.deterministic ? record : (file ?? options.stateDir)}`;
  }
  const folder = options.stateDir === '.testwire' ? '' : ` --state-dir ${quote(String(options.stateDir))}`;
  return `Uncut: ${self.map(quote).join(' ')} show <errorId|file:line|name>${recorded ? folder : ` --from ${file}`}`;
}
