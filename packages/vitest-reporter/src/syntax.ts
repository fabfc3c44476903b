import type { RunnerSyntax } from '@testwire/core/model';

export const COVERAGE_OFF = '--coverage.enabled=false';

/** Vitest crashes on a numeric project name, so such a name is written as a pattern. */
export const projectFlags = (project: string): string[] => [`--project=${project}${/^\d+$/.test(project) ? '*' : ''}`];

/** More flags than this would make the command too long to show. */
const MAX_EXCLUDED = 20;

/** Vitest runs every file whose path contains the given one, so `button.test.js` runs `icon-button.test.js` too. */
function excludeFlags(paths: string[], testFiles: string[]): string[] {
  const parts = paths.map((file) => file.toLowerCase());
  return testFiles
    .filter((file) => parts.some((part) => file.toLowerCase().includes(part)) && !paths.includes(file))
    .slice(0, MAX_EXCLUDED)
    .map((file) => `--exclude=${file.replace(/[()[\]{}*?!+@|]/g, '\\$&')}`);
}

export const vitestSyntax: RunnerSyntax = {
  name: 'vitest',
  printsTo: 'stdout',
  ownPackages: /^(@vitest\/|(vitest|vite|vite-node|rollup|rolldown|esbuild|chai)$)/,
  command: ['vitest', 'run'],
  flags: { namePattern: '-t', updateSnapshots: '-u', noCoverage: '--no-coverage', noWatch: '--no-watch' },
  separator: (version) => (Number.parseInt(version, 10) >= 5 ? ' > ' : ' '),
  excludeFlags,
  // A type test is picked by its file alone, because a name pattern matches no test there and the run would pass.
  selectable: (one) => (one.flags?.includes('--typecheck') ? { file: one.file, flags: one.flags } : one),
};
