import { wallTime } from '@testwire/core/system';
import { type Answer, unchecked } from './answer.ts';
import { type Code, Look } from './code.ts';
import type { Decision, Standing } from './decide.ts';
import { prepareFolder, type StateDir } from './folder.ts';
import type { Call } from './input.ts';
import { Memory } from './memory.ts';

export interface HookFlags {
  agent?: string;
  script?: string;
  command?: string;
}

/** The last check of a conversation. `caller` tells apart the hooks that one agent calls for the same stop, until both have answered. */
interface LastCheck {
  time: number;
  caller?: string;
  code: Code;
  answer: Answer;
}

interface Conversation {
  /** The code as it was before the edits that have not been checked. */
  note?: Code;
  /** The last turn ended in a pass, a give-up or a stop with no edit, so the next prompt takes a new note. */
  settled: boolean;
  /** The person has not been told of the tests that were dropped or changed to pass after this time. */
  since?: number;
  /** Two hooks may run different scripts, so each script has its own standing. */
  scripts: Record<string, Standing & { last?: LastCheck }>;
}

/** What the hook knows of a script in any conversation. */
export interface ScriptFacts {
  /** The code of its last pass. */
  pass?: Code;
  /** The files that changed during its last run. */
  changed: string[];
}

/** One call of the hook, with what the hook remembers of its conversation. */
export class Turn {
  readonly project: string;
  readonly stateDir: StateDir;
  readonly folder: string;
  readonly facts: Memory<ScriptFacts>;
  readonly #conversation: Memory<Conversation>;
  readonly #script: string;
  readonly #caller: string;

  constructor(project: string, stateDir: StateDir, call: Call, { agent, script = 'test', command }: HookFlags) {
    this.project = project;
    this.stateDir = stateDir;
    this.folder = prepareFolder(project, stateDir);
    // Projects may share a state folder, and a project may be copied with its own.
    this.facts = new Memory(this.folder, 'script', [project, script, command ?? '']);
    this.#conversation = new Memory(this.folder, 'turn', [project, call.conversation]);
    this.#script = this.facts.name;
    this.#caller = `${agent} ${call.camelCase}`;
  }

  look(): Look {
    return new Look(this.project, this.stateDir, this.folder);
  }

  /** The person sends a prompt. */
  begin(): void {
    const known = this.#conversation.read();
    // With a damaged file the last turn's ending is unknown, so no note is taken and the next stop runs the tests.
    const note = known === undefined || known?.settled ? this.look().code : undefined;
    const scripts = Object.entries(known?.scripts ?? {}).map(([name, { givenUp }]) => [name, { blocks: 0, givenUp }]);
    this.#conversation.write({
      note: note ?? known?.note,
      since: note?.time ?? known?.since,
      settled: false,
      scripts: Object.fromEntries(scripts),
    });
  }

  /** The turn's edits are left for a later stop to check. */
  pause(): void {
    this.#update({ settled: false });
  }

  /** Answers a stop, if that takes no run. */
  answerAtOnce(look: Look): Answer | undefined {
    const known = this.#conversation.read();
    if (known === null) {
      this.pause();
      return unchecked("the hook's file for this conversation was damaged", 'The next stop checks them');
    }
    const { last, blocks, givenUp, shown } = this.recall();
    if (known && last && this.#isSameStop(last, look)) {
      this.#update({ settled: known.settled }, { blocks, givenUp, shown, last: { ...last, caller: undefined } });
      return last.answer;
    }
    if (!look.isSame(known?.note) && !look.isSame(this.facts.read()?.pass)) return undefined;
    this.#update({ settled: true }, { blocks: 0, givenUp });
    return {};
  }

  recall(): Standing & { last?: LastCheck; since?: number } {
    const known = this.#conversation.read();
    return { blocks: 0, givenUp: [], ...known?.scripts[this.#script], since: known?.since };
  }

  /** Keeps what a check has decided, on this code. */
  conclude({ answer, settled, blocks, givenUp, shown }: Decision, code: Code, since: number): void {
    const last = { time: wallTime(), caller: this.#caller, code, answer };
    this.#update({ settled, since }, { blocks, givenUp, shown, last });
  }

  /** Cursor and Copilot also load Claude Code's settings. Cursor calls both hooks at once, and Copilot one after the other. */
  #isSameStop({ time, caller, code }: LastCheck, look: Look): boolean {
    const age = wallTime() - time;
    return (
      (age >= 0 && age <= process.uptime() * 1000) ||
      (caller !== undefined && caller !== this.#caller && look.isSame(code))
    );
  }

  #update(change: Pick<Conversation, 'settled' | 'since'>, standing?: Conversation['scripts'][string]): void {
    const known = this.#conversation.read();
    const scripts = { ...known?.scripts, ...(standing && { [this.#script]: standing }) };
    this.#conversation.write({ ...known, ...change, scripts });
  }
}
