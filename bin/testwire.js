#!/usr/bin/env node
// From Node 22 on, this keeps the compiled code for the next run.
require('node:module').enableCompileCache?.();
// Not the bundle itself: a workspace links its commands before anything is built.
// The stop hook runs each time an agent stops. It has a small bundle of its own, which starts sooner.
if (process.argv[2] === 'hook') require('../dist/hook.cjs');
else require('../dist/cli.cjs').start();
