import { serveEngineThread } from '@testwire/core/adapter/engine-thread';
import type { ReporterOptions } from '@testwire/core/model/options';
import { JestReporter } from './reporter.ts';
import { jestSyntax } from './syntax.ts';

export type { ReporterOptions };

serveEngineThread(jestSyntax);

/** List it in `reporters`; Jest constructs it. */
const Reporter: new (globalConfig: never, options?: ReporterOptions) => object = JestReporter;
export default Reporter;
