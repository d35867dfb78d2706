/** A binary heap: `pop` gives the item that goes before all others. */
export class Heap<Item> {
  readonly #items: Item[] = [];
  readonly #goesBefore: (a: Item, b: Item) => boolean;

  constructor(goesBefore: (a: Item, b: Item) => boolean) {
    this.#goesBefore = goesBefore;
  }

  get size(): number {
    return this.#items.length;
  }

  peek(): Item | undefined {
    return this.#items[0];
  }

  push(item: Item): void {
    let at = this.#items.push(item) - 1;
    while (at > 0 && this.#swapIfBefore(at, (at - 1) >> 1)) at = (at - 1) >> 1;
  }

  pop(): Item | undefined {
    const first = this.#items[0];
    const last = this.#items.pop();
    if (last === undefined || this.#items.length === 0) return first;
    this.#items[0] = last;
    for (let at = 0; ;) {
      const left = 2 * at + 1;
      const child = this.#isBefore(left + 1, left) ? left + 1 : left;
      if (!this.#swapIfBefore(child, at)) return first;
      at = child;
    }
  }

  clear(): void {
    this.#items.length = 0;
  }

  #isBefore(a: number, b: number): boolean {
    return a < this.#items.length && this.#goesBefore(this.#items[a] as Item, this.#items[b] as Item);
  }

  #swapIfBefore(a: number, b: number): boolean {
    if (!this.#isBefore(a, b)) return false;
    [this.#items[a], this.#items[b]] = [this.#items[b] as Item, this.#items[a] as Item];
    return true;
  }
}
