import { oneLine, UsageError } from '@testwire/core/util';
import { Git } from '@testwire/history';
import { findCommit, requireCommit } from '../edits/baseline.ts';

const USUAL_BRANCHES = ['main', 'master', 'trunk'];

/** Returns the default branch's name, and its references here and on the remotes. */
function defaultBranch(git: Git): { name: string; refs: string[] } | undefined {
  const lines = git.ask(['for-each-ref', '--format=%(refname) %(symref)', 'refs/heads', 'refs/remotes']) ?? '';
  const all = lines.split('\n').map((line) => line.split(' ') as [ref: string, target?: string]);
  const nameOf = (ref = ''): string => ref.replace(/^refs\/(heads|remotes\/[^/]+)\//, '');
  const heads = all.filter(([ref, target]) => target && ref.endsWith('/HEAD'));
  const [, ofRemote] = heads.find(([ref]) => ref === 'refs/remotes/origin/HEAD') ?? heads[0] ?? [];
  const configured = git.ask(['config', 'init.defaultBranch'])?.trim() ?? [];
  return [nameOf(ofRemote), configured, ...USUAL_BRANCHES]
    .flat()
    .map((name) => ({ name, refs: all.flatMap(([ref]) => (name && nameOf(ref) === name ? ref : [])) }))
    .find(({ refs }) => refs.length);
}

/** Finds the commit that the change is measured from. It throws a `UsageError` if there is none. */
export function baseOfChange(root: string, since?: string): string {
  const git = new Git(root);
  const fork = (others: string[]): string | undefined => git.ask(['merge-base', 'HEAD', ...others])?.trim();
  const head = findCommit(root, 'HEAD');
  const refusal = head ? undefined : git.refusal();
  if (refusal) throw new UsageError(`git cannot read this repository: ${oneLine(refusal, 200)}`);
  if (!head) throw new UsageError('git finds no commit here, so there is no earlier code to compare with.');
  if (since !== undefined) {
    const commit = requireCommit(root, since);
    // What another branch has gained since this one left it is not part of the change.
    return fork([commit]) ?? commit;
  }
  const branch = defaultBranch(git);
  if (!branch || git.ask(['symbolic-ref', '--quiet', 'HEAD'])?.trim() === `refs/heads/${branch.name}`) return head;
  const base = fork(branch.refs);
  if (base) return base;
  throw new UsageError(
    `this branch shares no commit with ${branch.name}, as may happen in a shallow clone. Say where the change starts: --since <revision>.`,
  );
}
