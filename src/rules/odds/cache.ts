/** Keeps the results that were used last, up to a total size, since one can be a thousand times as large as another. */
export class Cache<Value> {
  /** The one that was used longest ago comes first. */
  private readonly values = new Map<string, Value>();
  private size = 0;

  constructor(
    private readonly capacity: number,
    private readonly sizeOf: (value: Value) => number,
  ) {}

  get(key: string, make: () => Value): Value {
    const kept = this.values.get(key);
    const value = kept ?? make();
    this.values.delete(key);
    this.values.set(key, value);
    if (kept === undefined) this.makeRoom(this.sizeOf(value));
    return value;
  }

  private makeRoom(added: number): void {
    this.size += added;
    for (const [key, value] of this.values) {
      if (this.size <= this.capacity) return;
      this.values.delete(key);
      this.size -= this.sizeOf(value);
    }
  }
}
