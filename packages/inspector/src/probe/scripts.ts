import fs from 'node:fs';
import type { Debugger as Protocol } from 'node:inspector';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import type { TestHost } from '@testwire/core/model';
import { Workspace } from '@testwire/core/system';
import { addNew, attempt, memoize } from '@testwire/core/util';
import { parseScript } from '@testwire/syntax';
import type { Entry, ProbePlan } from '../protocol.ts';
import { treeFileName } from '../protocol.ts';
import { SyntaxTree } from '../source/syntax-tree.ts';
import type { CallFrame, Debugger } from './debugger.ts';
import { Script } from './script.ts';

// Tests may replace these functions later.
const { existsSync, readFileSync } = fs;

/** A frame of the project's own code, with its offset in the source. */
export interface Frame {
  call: CallFrame;
  script: Script;
  offset: number;
  /** The number of frames from the bottom of the stack up to and including this one. */
  depth: number;
}

/** Keeps track of the project's files among the scripts that V8 has loaded. A file is parsed only once it is needed. */
export class Scripts {
  readonly #debugger: Debugger;
  readonly #plan: ProbePlan;
  readonly #write: (entry: Entry) => void;
  readonly #sourceMapOf: TestHost['sourceMapOf'];
  readonly #workspace: Workspace;
  readonly #loaded = new Map<
    string,
    { file: string; parsed: Protocol.ScriptParsedEventDataType; script?: Script | null }
  >();
  readonly #unmapped = new Set<string>();
  readonly #tree = memoize((file: string) => attempt(() => this.#read(file)));

  constructor(
    session: Debugger,
    plan: ProbePlan,
    write: (entry: Entry) => void,
    sourceMapOf?: TestHost['sourceMapOf'],
  ) {
    this.#sourceMapOf = sourceMapOf;
    this.#write = write;
    this.#debugger = session;
    this.#plan = plan;
    this.#workspace = new Workspace(plan.cwd);
  }

  /** Registers a new script, and returns its file if that belongs to the project or has a target. */
  add(parsed: Protocol.ScriptParsedEventDataType): string | undefined {
    const { url, scriptId } = parsed;
    const file = url.startsWith('file://') ? fileURLToPath(url) : url.replace(/\?[^/]*$/, '');
    // The probe and its setup file may lie inside the project too.
    const ownFolders = [__dirname, path.dirname(this.#plan.journal)];
    if (!path.isAbsolute(file) || ownFolders.includes(path.dirname(file))) return undefined;
    if (!this.#workspace.owns(file) && !this.#plan.targets.some((target) => target.file === file)) return undefined;
    this.#loaded.set(scriptId, { file, parsed });
    return file;
  }

  /** A file that is gone, is neither JavaScript nor TypeScript, or lacks the source map that it needs is treated like a dependency. */
  get(scriptId: string, { quietly = false } = {}): Script | undefined {
    const entry = this.#loaded.get(scriptId);
    if (!entry) return undefined;
    const { file, parsed } = entry;
    if (entry.script === undefined) {
      const tree = this.#tree(file);
      const map = tree && this.#sourceMap(file, parsed);
      entry.script = tree ? new Script(this.#debugger, parsed, { file, tree, map, wrapper: this.#plan.wrapper }) : null;
    }
    if (entry.script?.isMapped) return entry.script;
    if (entry.script && !quietly && addNew(this.#unmapped, file)) this.#write({ type: 'unmapped', file });
    return undefined;
  }

  /** Returns the project's frames among the first `count` of a stack, innermost first. */
  framesOf(stack: CallFrame[], count = stack.length): Frame[] {
    return stack.slice(0, count).flatMap((call, at) => {
      const script = this.get(call.location.scriptId);
      const offset = script?.offsetOf(call.location);
      if (!script || offset === undefined || script.isHelper(call, offset)) return [];
      return { call, script, offset, depth: stack.length - at };
    });
  }

  /** Returns the JSON of a script's source map, from its last comment or else from the runner. */
  #sourceMap(file: string, { sourceMapURL = '' }: Protocol.ScriptParsedEventDataType): string | undefined {
    const [, inline] = /^data:[^,]*;base64,(.*)/s.exec(sourceMapURL) ?? [];
    if (inline) return Buffer.from(inline, 'base64').toString();
    const stored = this.#sourceMapOf?.(file);
    return stored && existsSync(stored) ? readFileSync(stored, 'utf8') : undefined;
  }

  #read(file: string): SyntaxTree {
    const text = readFileSync(file, 'utf8');
    const saved = path.join(path.dirname(this.#plan.journal), treeFileName(file, text));
    const program = existsSync(saved) ? JSON.parse(readFileSync(saved, 'utf8')) : parseScript(file, text).program;
    return new SyntaxTree(text, program);
  }
}
