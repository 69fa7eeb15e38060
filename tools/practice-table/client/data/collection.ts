import { guardInstances } from "../core/strict";

/** Foundry's Collection: a map that iterates over its values. */
export class Collection<T> {
  protected readonly entriesById = new Map<string, T>();

  get contents(): T[] {
    return [...this.entriesById.values()];
  }

  get size(): number {
    return this.entriesById.size;
  }

  [Symbol.iterator](): Iterator<T> {
    return this.entriesById.values();
  }

  values(): IterableIterator<T> {
    return this.entriesById.values();
  }

  keys(): IterableIterator<string> {
    return this.entriesById.keys();
  }

  get(id: string | null | undefined, { strict = false } = {}): T | undefined {
    const entry = this.entriesById.get(id ?? "");
    if (strict && !entry) throw new Error(`The id "${id ?? ""}" is not in this collection.`);
    return entry;
  }

  getName(name: string): T | undefined {
    return this.find((entry) => (entry as { name: unknown }).name === name);
  }

  set(id: string, entry: T): void {
    this.entriesById.set(id, entry);
  }

  has(id: string): boolean {
    return this.entriesById.has(id);
  }

  find(test: (entry: T) => unknown): T | undefined {
    return this.contents.find(test);
  }

  filter(test: (entry: T) => unknown): T[] {
    return this.contents.filter(test);
  }

  some(test: (entry: T) => unknown): boolean {
    return this.contents.some(test);
  }

  map<U>(transform: (entry: T) => U): U[] {
    return this.contents.map(transform);
  }

  forEach(visit: (entry: T) => void): void {
    this.contents.forEach(visit);
  }
}
guardInstances(Collection);
