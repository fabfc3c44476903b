import { requireBundled } from '@testwire/core/system';
import { serveHook } from '../hook/serve.ts';
import type * as Cli from './main.ts';

// `testwire hook` starts here and not in main.ts. It is bundled into one small file, so that it loads quickly.

const cli = (): typeof Cli => requireBundled('cli.cjs');

const argv = process.argv.slice(3);
if (argv.some((arg) => /^(-h|--help|--version)$/.test(arg))) void cli().start();
else void serveHook(argv, () => cli().loadFullHook());
