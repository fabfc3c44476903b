import type { ReporterOptions } from '@testwire/core/model';
import type { Reporter as VitestHooks } from 'vitest/node';
import { VitestReporter } from './reporter.ts';

export type { ReporterOptions };

/** List it in `test.reporters`, by name or as an instance. */
const Reporter: new (options?: ReporterOptions) => VitestHooks = VitestReporter;
export default Reporter;
