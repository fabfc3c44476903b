import { requireBundled } from '@testwire/core/system/bundled-code';
import type * as Cli from '../main.ts';
import { serveHook } from './serve.ts';

// `testwire hook` starts here and not in ../main.ts. This is built as one small file, which loads quickest.

const cli = (): typeof Cli => requireBundled('cli.cjs');

const argv = process.argv.slice(3);
if (argv.some((arg) => /^(-h|--help|--version)$/.test(arg))) void cli().start();
else void serveHook(argv, () => cli().loadFullCheck());
