import { readFileSync, statSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { LIMITS, messageOf } from '@testwire/core/util';
import { parseScript } from '@testwire/syntax';
import { treeFileName } from './protocol.ts';
import { SyntaxTree } from './source/syntax-tree.ts';

/** The command's trees of the project's files. Parsing a large file is slow, so each is parsed once and handed to the probe. */
export class SyntaxTrees {
  readonly #known = new Map<string, SyntaxTree | string>();

  /** Returns the tree of a source file, or the reason why there is none. */
  of(file: string): SyntaxTree | string {
    const tree = this.#known.get(file) ?? read(file);
    this.#known.set(file, tree);
    return tree;
  }

  /** Saves the trees in the folder where the probe looks for them. */
  saveIn(folder: string): void {
    for (const [file, tree] of this.#known)
      if (typeof tree !== 'string') writeFileSync(path.join(folder, treeFileName(file, tree.text)), tree.save());
  }
}

function read(file: string): SyntaxTree | string {
  try {
    if (statSync(file).size > LIMITS.sourceFile) return 'is too large to inspect';
    const text = readFileSync(file, 'utf8');
    return new SyntaxTree(text, parseScript(file, text).program);
  } catch (error) {
    return `cannot be read as JavaScript or TypeScript: ${messageOf(error)}`;
  }
}
