#!/usr/bin/env node
// Not the bundle itself: a workspace links its commands before anything is built.
import '../dist/cli.js';
