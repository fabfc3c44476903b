#!/usr/bin/env node
// Not the bundle itself: a workspace links its commands before anything is built.
// The stop hook runs each time an agent stops, so it has a small bundle of its own.
import { createRequire } from 'node:module';

if (process.argv[2] === 'hook') createRequire(import.meta.url)('../dist/hook.cjs');
else await import('../dist/cli.js');
