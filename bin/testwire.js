#!/usr/bin/env node
// Not the bundle itself: a workspace links its commands before anything is built.
// The stop hook runs each time an agent stops. It has a small bundle of its own, which starts sooner.
require(process.argv[2] === 'hook' ? '../dist/hook.cjs' : '../dist/cli.cjs');
