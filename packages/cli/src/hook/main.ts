import { requireBundled } from '@testwire/core/system/bundled-code';
import type { FullCheck } from './serve.ts';
import { serveHook } from './serve.ts';

// `testwire hook` starts here and not in ../main.ts. This is built as one small file, which loads quickest.

const argv = process.argv.slice(3);
if (argv.some((arg) => /^(-h|--help|--version)$/.test(arg))) requireBundled('cli.cjs');
else void serveHook(argv, async () => requireBundled<{ fullCheck: FullCheck }>('hook-check.cjs').fullCheck);
