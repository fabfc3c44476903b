import { hash } from '@testwire/core/util';

export const BLOCK_START = '<!-- testwire:start -->';
/** The hash of each block that an earlier release wrote, without its launcher and its layout. */
const EARLIER_BLOCKS = ['b5c6167000ef', 'dc045ec009d2'];

/** Says whether a block is one of an earlier release, which nobody has edited. */
export function isEarlierBlock(block: string): boolean {
  const bare = block.replace(/`[^`]*?testwire\S* (?=run|why|inspect)/g, '`').replace(/\s+/g, ' ');
  return EARLIER_BLOCKS.includes(hash(bare, 12));
}

/** Returns the block for an agent's instructions. Agents read it in every conversation, so it stays under 150 tokens. */
export function instructionsBlock(command = 'npx testwire'): string {
  return [
    BLOCK_START,
    '## Tests',
    '',
    `Run \`${command} run --affected --fail-fast --json --brief\`. It checks all tests, and runs only those that your edits reach. Its last line is JSON, and tests pass only if \`ok\` is true. If not:`,
    '',
    '1. Read `data.failures` and `data.suspects`.',
    `2. If the cause is unclear, \`${command} why\` finds the edit that broke them, and \`${command} inspect <test>\` shows variables.`,
    '3. Fix the cause, and run it again.',
    '<!-- testwire:end -->',
  ].join('\n');
}
