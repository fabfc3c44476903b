import { readFileSync, statSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { messageOf } from '@testwire/core/util/errors';
import { LIMITS } from '@testwire/core/util/limits';
import { outlineName } from './protocol.ts';
import type { Outline } from './source/outline.ts';
import { parseOutline } from './source/parse.ts';

/** The command's outlines of the project's files. Parsing a large file is slow, so each is parsed once and handed to the probe. */
export class Outlines {
  readonly #known = new Map<string, Outline | string>();

  /** Returns the outline of a source file, or the reason why there is none. */
  of(file: string): Outline | string {
    const outline = this.#known.get(file) ?? read(file);
    this.#known.set(file, outline);
    return outline;
  }

  /** Saves the outlines in the folder where the probe looks for them. */
  saveIn(folder: string): void {
    for (const [file, outline] of this.#known)
      if (typeof outline !== 'string')
        writeFileSync(path.join(folder, outlineName(file, outline.text)), outline.save());
  }
}

function read(file: string): Outline | string {
  try {
    if (statSync(file).size > LIMITS.sourceFile) return 'is too large to inspect';
    return parseOutline(file, readFileSync(file, 'utf8'));
  } catch (error) {
    return `cannot be read as JavaScript or TypeScript: ${messageOf(error)}`;
  }
}
