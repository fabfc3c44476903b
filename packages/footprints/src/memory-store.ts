import type { Footprint, Group, ModuleText, SharedFootprint } from './footprint.ts';
import type { FootprintSource } from './reach.ts';
import type { FootprintSink } from './store.ts';
import { keyOf } from './store.ts';

/** Holds the footprints of a run that stores nothing. */
export class MemoryStore implements FootprintSink, FootprintSource {
  readonly footprints = new Map<string, Footprint>();
  readonly #groups: Group[] = [];
  readonly #texts: ModuleText[] = [];
  #shared: SharedFootprint | undefined;

  save(footprint: Footprint): void {
    this.footprints.set(keyOf(footprint), footprint);
  }

  saveGroup(group: Group): string {
    return String(this.#groups.push(group) - 1);
  }

  saveText(text: ModuleText): string {
    return String(this.#texts.push(text) - 1);
  }

  saveShared(_: string, shared: SharedFootprint): void {
    this.#shared = shared;
  }

  group(id: string): Group | undefined {
    return this.#groups[Number(id)];
  }

  text(id: string): ModuleText | undefined {
    return this.#texts[Number(id)];
  }

  shared(): SharedFootprint | undefined {
    return this.#shared;
  }
}
