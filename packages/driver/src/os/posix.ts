import { spawnSync } from 'node:child_process';
import { mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { parentOf } from '@testwire/core/system';
import { attempt, groupBy, quote } from '@testwire/core/util';
import type { Platform } from './platform.ts';
import { hasBash } from './posix-shell.ts';

/** Lists every process with its parent. */
function processTable(): [pid: number, parent: number][] {
  if (process.platform !== 'linux') {
    const rows = spawnSync('ps', ['-A', '-o', 'pid=,ppid='], { encoding: 'utf8' }).stdout?.trim().split('\n') ?? [];
    return rows.map((row) => row.trim().split(/\s+/).map(Number) as [number, number]);
  }
  const pids = readdirSync('/proc').flatMap((name) => (/^\d+$/.test(name) ? Number(name) : []));
  return pids.flatMap((pid) => attempt((): [number, number][] => [[pid, parentOf(pid)]]) ?? []);
}

/** The process may have ended already. */
const send = (pid: number, signal: NodeJS.Signals): unknown => attempt(() => process.kill(pid, signal));

// No variable turns the cache of `pnpm pipeline` off, but its keys hold what `node --version` prints.
const tagVersion = (tag: string): string => `if [ "$*" = --version ]; then
  case $({ tr '\\0' ' ' </proc/$PPID/cmdline || ps -o args= -p $PPID; } 2>/dev/null) in
    *pn*' pipeline'*) version=$(node --version) && echo "$version+"${quote(tag)}; exit ;;
  esac
fi`;

// The shim takes its folder off the PATH first, so that a version manager's own `node` shim cannot lead back to it.
// With -p, bash reads no start-up file.
const shim = (
  folder: string,
  option: string,
  tag: string | undefined,
): string => `#!${hasBash() ? '/bin/bash -p' : '/bin/sh'}
set -- ${quote(`:${folder}:`)} ${quote(option)} "$@"
PATH=":$PATH:"
while :; do case $PATH in *"$1"*) PATH="\${PATH%%"$1"*}:\${PATH#*"$1"}" ;; *) break ;; esac; done
PATH=\${PATH#:}
PATH=\${PATH%:}
case \${NODE_OPTIONS-} in *"$2"*) ;; *) export NODE_OPTIONS="\${NODE_OPTIONS+$NODE_OPTIONS }$2" ;; esac
shift 2
${tag ? tagVersion(tag) : ''}
exec node "$@"
`;

export const posix: Platform = {
  spawnOptions: { detached: true },
  managerNeedsShell: false,
  programExtensions: [''],
  spareTempFolders: ['/tmp', '/var/tmp', '/dev/shm'],
  quote,
  signalTree({ pid, exitCode, signalCode }, signal, seen) {
    if (!pid) return;
    // A test or a task runner may have started a process in a group of its own.
    const children = groupBy(exitCode === null && signalCode === null ? processTable() : [], ([, parent]) => parent);
    const family = [pid];
    for (const member of family) family.push(...(children.get(member)?.map(([child]) => child) ?? []));
    for (const member of family.slice(1)) seen.add(member);
    send(-pid, signal);
    if (signal === 'SIGKILL') for (const member of seen) send(member, signal);
  },
  watchdog(leftover) {
    // Removal is tried twice, because a runner may still be writing, and a test may have left a read-only folder.
    const [script, target] =
      'folder' in leftover
        ? ['{ rm -rf -- "$1"; sleep 0.3; chmod -R u+w -- "$1"; rm -rf -- "$1"; }', leftover.folder]
        : ['kill -s KILL -- "-$1"', String(leftover.process)];
    return ['/bin/sh', '-c', `read -r released || ${script}`, 'testwire-watchdog', target];
  },
  writeNodeShim(folder, option, tag) {
    mkdirSync(folder);
    writeFileSync(path.join(folder, 'node'), shim(folder, option, tag), { mode: 0o700 });
  },
};
