import { lstatSync, mkdirSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import type { CodeState } from '@testwire/core/model';
import { CheckoutChanges, GreenState, prepareState, wallTime, writeWhole } from '@testwire/core/system';
import { hash, UsageError } from '@testwire/core/util';
import { reasonToStop } from '@testwire/driver/process';
import { testedFolders } from '@testwire/driver/project';
import type { Code } from './code.ts';
import { readCode } from './code.ts';
import type { Answer, Outcome } from './decide.ts';
import { decide, unchecked } from './decide.ts';
import { withLock } from './lock.ts';
import type { Remembered } from './memory.ts';
import { Memory } from './memory.ts';
import type { TestRequest } from './run-tests.ts';
import { concurrentCheck, isSettled } from './settled.ts';

export interface StopRequest extends TestRequest {
  conversation: string;
}

/** The project's code at one moment, with the runs that are known then. */
interface Look {
  runs: GreenState;
  code: Code | undefined;
  /** A commit of the same content counts as the same code. */
  isSame(earlier: Pick<Code, 'id' | 'state'> | undefined): boolean;
}

/** The hook must count its blocks to be able to end them. Without a state folder, it keeps its files in a temporary one. */
function prepareFolder({ cwd, options: { stateDir } }: StopRequest): string {
  try {
    const folder = stateDir && prepareState(path.resolve(cwd, stateDir), 'hook');
    if (folder) {
      writeWhole(path.join(folder, '.gitignore'), '*\n');
      return folder;
    }
  } catch {
    // The folder cannot be written.
  }
  const user = process.getuid?.();
  const folder = path.join(tmpdir(), `testwire-hook-${hash(`${user}\0${cwd}`, 12)}`);
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  if (user !== undefined && lstatSync(folder).uid !== user) throw new UsageError(`${folder} belongs to another user.`);
  return folder;
}

function look({ cwd, options }: StopRequest, folders: string[]): Look {
  const runs = new GreenState(folders.length ? folders : [cwd], options);
  const code = readCode(cwd, runs.checkout, options.stateDir);
  const changes = code?.state && runs.checkout && new CheckoutChanges(runs.checkout, undefined);
  // Commits become arguments of git, so they must be nothing but commits.
  const isCommitted = (state: CodeState): boolean =>
    /^[0-9a-f]+$/.test(state.commit ?? '') &&
    state.commit !== code?.state?.commit &&
    !state.submodules &&
    changes?.filesEditedSince(state)?.length === 0;
  return {
    runs,
    code,
    isSame: (earlier) =>
      Boolean(code && earlier && (earlier.id === code.id || (earlier.state && isCommitted(earlier.state)))),
  };
}

/** One call of the hook, while it holds the lock. */
class Check {
  readonly #request: StopRequest;
  readonly #memory: Memory;
  readonly #known: Remembered;

  constructor(request: StopRequest, memory: Memory) {
    this.#request = request;
    this.#memory = memory;
    this.#known = memory.recall() ?? { folders: [] };
  }

  async answer(): Promise<Answer> {
    const { cwd, conversation, options, timeout } = this.#request;
    const known = this.#known;
    const shared = concurrentCheck(known);
    if (shared?.conversation === conversation) return shared.answer;

    known.folders = await testedFolders(cwd, options);
    const before = look(this.#request, known.folders);
    const { code, runs, isSame } = before;
    if (code && shared?.sources === code.sources) return this.#conclude(shared.outcome, before, before);
    if (isSettled(known, runs, isSame)) return this.#allow({}, before, known.settled?.passed ?? false);
    // The history of a package says nothing about steps in another folder, such as a build at the workspace's root.
    const isCovered = known.folders.length === 1;
    if (code?.state && isCovered && runs.isGreen((state) => isSame({ id: state.id, state })))
      return this.#allow({}, before, true);
    const { tooSlow } = known;
    if (tooSlow && tooSlow.limit === timeout?.text && isSame(tooSlow)) return unchecked(tooSlow.why);

    const [{ OldFailures }, { runTests }] = await Promise.all([import('./old-failures.ts'), import('./run-tests.ts')]);
    const old = new OldFailures(this.#request, code?.state && runs.checkout, known.old);
    const outcome = await runTests(this.#request, old);
    known.old = old.proof;
    return this.#conclude(outcome, before, look(this.#request, known.folders));
  }

  #conclude(outcome: Outcome, before: Look, after: Look): Answer {
    const { conversation, signal, timeout } = this.#request;
    const { count, code: blocked } = this.#memory.blocksIn(conversation);
    const answer = decide(outcome, { blocks: count, edited: !before.isSame(blocked) });
    // A call that waits for this one has had no signal, and must run the tests itself.
    if (signal?.aborted && outcome.kind === 'unchecked') return answer;
    // A step of the test script may have removed the state folder.
    prepareFolder(this.#request);
    const known = this.#known;
    const id = after.code?.id;
    known.last = { time: wallTime(), conversation, sources: before.code?.sources, outcome, answer };
    known.tooSlow =
      outcome.kind === 'unchecked' && id && timeout ? { id, limit: timeout.text, why: outcome.why } : undefined;
    if (answer.reason) this.#memory.noteBlocks(conversation, { count: count + 1, code: after.code });
    else if (outcome.kind !== 'unchecked') return this.#allow(answer, before, outcome.kind === 'passed', after);
    else this.#memory.forgetBlocks(conversation);
    this.#memory.remember(known);
    return answer;
  }

  #allow(answer: Answer, before: Look, passed: boolean, after = before): Answer {
    // Tests may write files of their own. But source that was edited while they ran has not been checked.
    const written = after.code?.id !== before.code?.id && after.code?.sources === before.code?.sources;
    const codes = [before.code, written ? after.code : undefined].filter((code) => code !== undefined);
    this.#memory.remember({ ...this.#known, settled: { time: wallTime(), codes, passed } });
    this.#memory.forgetBlocks(this.#request.conversation);
    return answer;
  }
}

/** Decides whether an agent may stop, and runs the tests if that takes a run. Calls at the same time share one. */
export async function checkStop(request: StopRequest): Promise<Answer> {
  const memory = new Memory(prepareFolder(request), request.cwd);
  const answer = await withLock(memory.folder, request, () => new Check(request, memory).answer());
  return answer ?? unchecked(`another call was still running them: ${reasonToStop(request)?.cause}`);
}
