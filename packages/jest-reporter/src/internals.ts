import type { AggregatedResult, Config, Test } from '@jest/reporters';

// This file holds every use of something that Jest does not document. In a later Jest, each function may throw or have no effect.
// The reporter then warns with REPORTER_FAULT, and takes the verdict from the exit code.

/**
 * Jest learns the coverage and the verdict after the last reporter hook, and assigns them to the object that
 * `onRunStart` received: `success`, then, once global teardown has ended, `openHandles`.
 */
export function watchResults(results: AggregatedResult, on: { success(): void; openHandles(): void }): void {
  for (const key of ['success', 'openHandles'] as const) {
    let value: unknown = results[key];
    Object.defineProperty(results, key, {
      enumerable: true,
      configurable: true,
      get: () => value,
      set(next: unknown) {
        value = next;
        on[key]();
      },
    });
  }
}

/** Jest is still looping over this list while it constructs a reporter, so it builds an added entry too. */
export function addDefaultReporter(config: Config.GlobalConfig): void {
  const reporters = config.reporters as Config.ReporterConfig[];
  if (!reporters.some(([name]) => ['default', 'summary', 'agent'].includes(name))) reporters.push(['default', {}]);
}

/** The config is frozen, but this list is not. If it were left empty, Jest would print a text summary. */
export function dropCoverageTable(config: Config.GlobalConfig): void {
  const all = config.coverageReporters;
  const kept = all.filter((entry) =>
    Array.isArray(entry) ? !entry[0].startsWith('text') || 'file' in entry[1] : !entry.startsWith('text'),
  );
  all.splice(0, all.length, ...(kept.length ? kept : ['none' as const]));
}

/** With one file Jest turns verbose, and prints console output instead of handing it over. Under Jest 30, this function undoes that. */
export function keepConsoleBuffered({ context }: Test): void {
  if ((context.config as { verbose?: boolean }).verbose !== false)
    context.config = Object.assign({}, context.config, { verbose: false });
}
