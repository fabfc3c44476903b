export const BLOCK_START = '<!-- testwire:start -->';

/** Returns the block for an agent's instructions. Agents read it in every conversation, so it stays under 150 tokens. */
export function instructionsBlock(command = 'npx testwire'): string {
  return [
    BLOCK_START,
    '## Tests',
    '',
    `Run tests with \`${command} run --brief [files]\`. The last line is JSON, and tests pass only if its \`ok\` is true.`,
    '',
    '1. On failure, read `data.failures` and `data.suspects`.',
    `2. If the cause is unclear, \`${command} why\` finds the edit that broke them, and \`${command} inspect <test>\` shows the variables.`,
    `3. Fix it, and check with \`${command} run --failed\`.`,
    '4. Run all tests before you finish.',
    '<!-- testwire:end -->',
  ].join('\n');
}
