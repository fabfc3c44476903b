import { wallTime } from '@testwire/core/system';
import { type Answer, unchecked } from './answer.ts';
import type { BlockState, Decision } from './decide.ts';
import { prepareFolder, type StateDir } from './folder.ts';
import type { Call } from './input.ts';
import { type CodeVersion, Snapshot } from './snapshot.ts';
import { StateFile } from './state-file.ts';

export interface HookFlags {
  agent?: string;
  script?: string;
  command?: string;
}

/** The last check of a conversation. One agent may call two hooks for the same stop, and `caller` tells them apart until both have answered. */
interface LastCheck {
  time: number;
  caller?: string;
  code: CodeVersion;
  answer: Answer;
}

interface Conversation {
  /** The baseline: the code as it was before the edits that have not been checked. */
  note?: CodeVersion;
  /** The last turn ended in a pass, a give-up or a stop with no edit, so the next prompt takes a new baseline. */
  settled: boolean;
  /** The person has not been told of the tests that were dropped or changed to pass after this time. */
  since?: number;
  /** Two hooks may run different scripts, so each script has its own state. */
  scripts: Record<string, BlockState & { last?: LastCheck }>;
}

/** What the hook stores about a script across conversations. */
export interface ScriptFacts {
  /** The code of its last pass. */
  pass?: CodeVersion;
  /** The files that changed during its last run. */
  changed: string[];
}

/** One call of the hook, with what the hook remembers of its conversation. */
export class Turn {
  readonly project: string;
  readonly stateDir: StateDir;
  readonly folder: string;
  readonly facts: StateFile<ScriptFacts>;
  readonly #conversation: StateFile<Conversation>;
  readonly #script: string;
  readonly #caller: string;

  constructor(project: string, stateDir: StateDir, call: Call, { agent, script = 'test', command }: HookFlags) {
    this.project = project;
    this.stateDir = stateDir;
    this.folder = prepareFolder(project, stateDir);
    // Projects may share a state folder, and a project may be copied with its own.
    this.facts = new StateFile(this.folder, 'script', [project, script, command ?? '']);
    this.#conversation = new StateFile(this.folder, 'turn', [project, call.conversation]);
    this.#script = this.facts.name;
    this.#caller = `${agent} ${call.camelCase}`;
  }

  snapshot(): Snapshot {
    return new Snapshot(this.project, this.stateDir, this.folder);
  }

  /** Call this when the person sends a prompt. */
  begin(): void {
    const known = this.#conversation.read();
    // With a damaged file the last turn's ending is unknown, so no baseline is taken and the next stop runs the tests.
    const note = known === undefined || known?.settled ? this.snapshot().code : undefined;
    const scripts = Object.entries(known?.scripts ?? {}).map(([name, { givenUp }]) => [name, { blocks: 0, givenUp }]);
    this.#conversation.write({
      note: note ?? known?.note,
      since: note?.time ?? known?.since,
      settled: false,
      scripts: Object.fromEntries(scripts),
    });
  }

  /** Leaves the turn's edits for a later stop to check. */
  pause(): void {
    this.#update({ settled: false });
  }

  /** Answers a stop if no test run is needed. Otherwise it returns undefined. */
  answerAtOnce(snapshot: Snapshot): Answer | undefined {
    const known = this.#conversation.read();
    if (known === null) {
      this.pause();
      return unchecked("the hook's file for this conversation was damaged", 'The next stop checks them');
    }
    const { last, blocks, givenUp, shown } = this.readState();
    if (known && last && this.#isSameStop(last, snapshot)) {
      this.#update({ settled: known.settled }, { blocks, givenUp, shown, last: { ...last, caller: undefined } });
      return last.answer;
    }
    if (!snapshot.isSame(known?.note) && !snapshot.isSame(this.facts.read()?.pass)) return undefined;
    this.#update({ settled: true }, { blocks: 0, givenUp });
    return {};
  }

  readState(): BlockState & { last?: LastCheck; since?: number } {
    const known = this.#conversation.read();
    return { blocks: 0, givenUp: [], ...known?.scripts[this.#script], since: known?.since };
  }

  /** Stores a check's decision, with the code that it was about. */
  conclude({ answer, settled, blocks, givenUp, shown }: Decision, code: CodeVersion, since: number): void {
    const last = { time: wallTime(), caller: this.#caller, code, answer };
    this.#update({ settled, since }, { blocks, givenUp, shown, last });
  }

  /** Cursor and Copilot also load Claude Code's settings. Cursor calls both hooks at once, and Copilot one after the other. */
  #isSameStop({ time, caller, code }: LastCheck, snapshot: Snapshot): boolean {
    const age = wallTime() - time;
    return (
      (age >= 0 && age <= process.uptime() * 1000) ||
      (caller !== undefined && caller !== this.#caller && snapshot.isSame(code))
    );
  }

  #update(change: Pick<Conversation, 'settled' | 'since'>, blockState?: Conversation['scripts'][string]): void {
    const known = this.#conversation.read();
    const scripts = { ...known?.scripts, ...(blockState && { [this.#script]: blockState }) };
    this.#conversation.write({ ...known, ...change, scripts });
  }
}
