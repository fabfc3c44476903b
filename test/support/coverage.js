export const source = [
  'export function fee(amount, kind) {',
  '  if (amount < 1000) {',
  '    return 1;',
  '  }',
  '  switch (kind) {',
  "    case 'wire':",
  '      return 20;',
  '  }',
  '  return amount > 5000 ? 50 : 10;',
  '}',
  'export function refund(send) {',
  '  try {',
  '    return send();',
  '  } catch (error) {',
  '    return null;',
  '  }',
  '}',
];

export const testOf = (call) => ["import { fee, refund } from './src/pay.js';", `test('runs', () => { ${call}; });`];

/** Settings for `configure` that collect coverage of src/, and have the runner write its own totals. */
export const withCoverage = (provider) => ({
  jest: {
    collectCoverage: true,
    collectCoverageFrom: ['src/**'],
    coverageReporters: ['json-summary', 'text'],
    coverageProvider: provider === 'v8' ? 'v8' : 'babel',
  },
  vitest: {
    coverage: {
      enabled: true,
      provider,
      include: ['src/**'],
      reporter: ['json-summary', 'text'],
      reportOnFailure: true,
    },
  },
});

/** Total and covered of each metric. */
export const totals = (summary) =>
  ['lines', 'branches', 'functions', 'statements'].map((metric) => [summary[metric].total, summary[metric].covered]);
