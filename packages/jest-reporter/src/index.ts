import type { ReporterOptions } from '@testwire/core/model';
import { JestReporter } from './reporter.ts';

export type { ReporterOptions };

/** List this in `reporters`, and Jest constructs it. */
const Reporter: new (globalConfig: never, options?: ReporterOptions) => object = JestReporter;
export default Reporter;
