import type { ReporterOptions } from '../../core/src/io/options.ts';
import { JestReporter } from './reporter.ts';

export type { ReporterOptions };

/** List it in `reporters`; Jest constructs it. */
const Reporter: new (globalConfig: never, options?: ReporterOptions) => object = JestReporter;
export default Reporter;
