export const BLOCK_START = '<!-- testwire:start -->';

/** Returns the block for an agent's instructions. Agents read it in every conversation, so it stays under 150 tokens. */
export function instructionsBlock(command = 'npx testwire'): string {
  return [
    BLOCK_START,
    '## Tests',
    '',
    `Run \`${command} run --json --brief [files]\`. Its last line is JSON, and tests pass only if \`ok\` is true. If not:`,
    '',
    '1. Read `data.failures` and `data.suspects`.',
    `2. If the cause is unclear, \`${command} why\` finds the edit that broke them, and \`${command} inspect <test>\` shows variables.`,
    `3. Fix the cause, then \`${command} run --json --brief --failed\`.`,
    '',
    'Run all tests before you finish.',
    '<!-- testwire:end -->',
  ].join('\n');
}
