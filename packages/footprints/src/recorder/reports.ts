import { existsSync, renameSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { threadId } from 'node:worker_threads';
import type { Places } from '@testwire/core/model';
import { addNew } from '@testwire/core/util';
import type { LateRun } from './functions.ts';
import { codeHash, portable } from './paths.ts';
import type { Report } from './report.ts';

// Tests may spy on these functions later, so they are taken now.
const [exists, rename, write] = [existsSync, renameSync, writeFileSync];

/** Writes the reports of one thread, and buffers the data for the next report. */
export class ReportWriter {
  readonly #places: Places;
  readonly #folder: string;
  readonly #known = new Set<string>();
  /** The hash of the code that each script had last. */
  readonly #hashes = new Map<string, [code: string, hash: string]>();
  #pending: Omit<Report, 'shared' | 'test'> = { lookups: [], plain: [], compilerReads: [], late: [] };
  #count = 0;

  constructor(places: Places, folder: string) {
    this.#places = places;
    this.#folder = folder;
  }

  /** Writes a question for the runner in the form in which it is stored. */
  question(parts: unknown[]): string {
    const plain = (_: string, value: unknown): unknown =>
      typeof value === 'string' ? portable(this.#places, value) : value;
    return JSON.stringify(parts, plain);
  }

  addLookup(scope: string, importer: string, parts: unknown[], answer: string, specifier?: string): void {
    const key = `${scope}\0${importer}\0${JSON.stringify(parts)}\0${answer}`;
    if (addNew(this.#known, key))
      this.#pending.lookups.push([scope, importer, this.question(parts), answer, specifier]);
  }

  addPlain(scope: string, question: string): void {
    if (addNew(this.#known, `${scope}\0${question}`)) this.#pending.plain.push([scope, question]);
  }

  addCompilerRead(file: string): void {
    if (addNew(this.#known, file)) this.#pending.compilerReads.push(file);
  }

  addLate(runs: LateRun[]): void {
    for (const { id, code, starts } of runs) this.#pending.late.push([this.saveCode(id, code), starts]);
  }

  /** Saves compiled code in the folder under its hash, and returns the hash. */
  saveCode(id: string, code: string): string {
    const [known, knownHash] = this.#hashes.get(id) ?? [];
    if (known === code) return knownHash as string;
    const hash = codeHash(this.#places, code);
    this.#hashes.set(id, [code, hash]);
    if (!exists(path.join(this.#folder, hash))) this.saveFile(hash, code);
    return hash;
  }

  write(fields: Pick<Report, 'shared' | 'test'>): void {
    const report: Report = { ...fields, ...this.#pending };
    const { test, shared } = fields;
    if (!test && !shared.unseen && ![shared.inputs, ...Object.values(this.#pending)].some(({ length }) => length))
      return;
    this.#pending = { lookups: [], plain: [], compilerReads: [], late: [] };
    this.saveFile(`${process.pid}-${threadId}-${String(this.#count++).padStart(6, '0')}.json`, JSON.stringify(report));
  }

  /** Writes atomically, so that other threads never see part of the file. */
  saveFile(name: string, content: string | Buffer): void {
    const draft = path.join(this.#folder, `${process.pid}-${threadId}.tmp`);
    write(draft, content);
    rename(draft, path.join(this.#folder, name));
  }
}
