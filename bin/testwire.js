#!/usr/bin/env node
// Not the bundle itself: a workspace links its commands before anything is built.
// The stop hook runs each time an agent stops. It has a small bundle of its own, and this file is CommonJS, which starts sooner.
if (process.argv[2] === 'hook') require('../dist/hook.cjs');
else import('../dist/cli.js');
