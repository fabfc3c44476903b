import { readFileSync } from 'node:fs';
import path from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { findSupervisor, startedByFlag, tellOptions } from '@testwire/core/adapter/supervisor';
import { chooseMode } from '@testwire/core/system/mode';
import { resolveOptions } from '@testwire/core/system/options';
import { becomeRunner } from '@testwire/core/system/run-main';
import type { Reporter, Vitest } from 'vitest/node';

// `testwire run` starts Vitest through this script. It adds the reporter once Vitest has resolved the config, so the
// config is loaded only once and the project's other reporters stay.

const REPORTER = new URL('./vitest.js', import.meta.url);
const OPTIONS = Symbol.for('testwire.options');
/** These reporters only print, and in ai mode nobody would see what they print. */
const PRINTING = ['default', 'basic', 'verbose', 'dot', 'tree', 'agent', 'minimal', 'github-actions'];

type Starter = (this: Vitest, ...args: unknown[]) => Promise<unknown>;

function addReporter(vitest: Vitest, Ours: new (options: unknown) => Reporter): void {
  const supervisor = findSupervisor();
  const host = vitest as unknown as { reporters: (Reporter & { [OPTIONS]?: unknown })[] };
  const options = host.reporters.find((reporter) => reporter[OPTIONS])?.[OPTIONS] ?? {};
  tellOptions(options);
  const silent = (supervisor?.mode ?? chooseMode(resolveOptions({ config: options }))) === 'ai';
  // Vitest has made one instance for each entry of its config, in the same order.
  const prints = (at: number): boolean => PRINTING.includes([vitest.config.reporters[at]].flat()[0] as string);
  const others = supervisor?.trial
    ? []
    : host.reporters.filter((reporter, at) => !reporter[OPTIONS] && !(silent && prints(at)));
  if (supervisor?.trial)
    for (const { config } of [vitest, ...vitest.projects]) {
      config.bail = 0;
      config.snapshotOptions.updateSnapshot = 'none';
    }
  // The reporter beside this script stands in for a listed one, which may be from another release.
  host.reporters = [new Ours(options), ...others];
}

/** Vitest exports its main class only as a type. Its Node entry imports the class itself from a file that has a hash in its name. */
async function vitestClass(bin: string): Promise<{ prototype: Record<string, Starter> }> {
  const entry = pathToFileURL(path.join(path.dirname(bin), 'dist/node.js'));
  const [, name = '', chunk = ''] = /\b(\w+) as Vitest\b[^}]*\} from '([^']+)'/.exec(readFileSync(entry, 'utf8')) ?? [];
  return (await import(new URL(chunk, entry).href))[name];
}

await becomeRunner(async (bin) => {
  try {
    const [{ prototype }, { default: Ours }] = await Promise.all([vitestClass(bin), import(REPORTER.href)]);
    // Each of these methods begins by telling the reporters that a run is about to start.
    for (const name of ['start', 'mergeReports']) {
      const original = prototype[name];
      if (!original) throw new Error(`Vitest has no method ${name}`);
      prototype[name] = function (...args) {
        addReporter(this, Ours);
        return original.apply(this, args);
      };
    }
    return [];
  } catch (error) {
    return startedByFlag(error, [`--reporter=${fileURLToPath(REPORTER)}`]);
  }
});
