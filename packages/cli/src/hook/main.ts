import type { FullCheck } from './serve.ts';
import { serveHook } from './serve.ts';

// `testwire hook` starts here and not in ../main.ts. This is built as one small CommonJS file, which loads quickest.

/** Imports another file of the build, which the bundler must not take into this one. */
const load = (name: string): Promise<{ fullCheck: FullCheck }> => import(new URL(name, import.meta.url).href);

const argv = process.argv.slice(3);
if (argv.some((arg) => /^(-h|--help|--version)$/.test(arg))) void load('cli.js');
else void serveHook(argv, async () => (await load('hook-check.js')).fullCheck);
