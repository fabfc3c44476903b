import { spawnSync } from 'node:child_process';
import type { Platform } from './platform.ts';

// This file follows the documentation of Node and Windows, and is not tested.

const CLEAN_UP = {
  process: "require('child_process').spawnSync('taskkill', ['/pid', process.argv[1], '/t', '/f'])",
  folder: "require('fs').rmSync(process.argv[1], { recursive: true, force: true, maxRetries: 10 })",
};

export const windows: Platform = {
  spawnOptions: { windowsHide: true },
  managerNeedsShell: true,
  programExtensions: (process.env.PATHEXT ?? '.EXE;.CMD').split(';'),
  spareTempFolders: [],
  quote: (word) => (/^[\w:./\\=-]+$/.test(word) ? word : `"${word.replaceAll('"', '""')}"`),
  signalTree({ pid, exitCode, signalCode }) {
    // Once the process has ended, Windows may give its id to another one.
    if (pid && exitCode === null && signalCode === null) spawnSync('taskkill', ['/pid', String(pid), '/t', '/f']);
  },
  watchdog(leftover) {
    const [action, target] =
      'folder' in leftover ? [CLEAN_UP.folder, leftover.folder] : [CLEAN_UP.process, String(leftover.process)];
    return [
      process.execPath,
      '-e',
      `process.stdin.on('data', () => process.exit()).on('end', () => ${action})`,
      target,
    ];
  },
  // Scripts set variables through a Node program such as cross-env here, and the attach file sees what that starts.
  writeNodeShim() {},
};
