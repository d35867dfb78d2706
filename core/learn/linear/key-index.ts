/** Numbers 32-bit keys in the order of their arrival. Several times faster than a `Map` at this one job. */
export class KeyIndex {
  size = 0;
  /** Open addressing: pairs of a key and its row plus one, so that zero marks a free slot. */
  #slots: Int32Array;
  #keys: Int32Array;
  #shift: number;

  constructor(expected = 0) {
    const bits = Math.max(6, Math.ceil(Math.log2(expected * 2 + 1)));
    this.#slots = new Int32Array(2 << bits);
    this.#keys = new Int32Array(1 << (bits - 1));
    this.#shift = 32 - bits;
  }

  get keys(): Int32Array {
    return this.#keys.subarray(0, this.size);
  }

  /** The key's row, or -1. */
  find(key: number): number {
    return this.#slots[this.#slotOf(key) + 1]! - 1;
  }

  findAll(keys: Int32Array): Int32Array {
    const rows = new Int32Array(keys.length);
    for (let at = 0; at < keys.length; at++) rows[at] = this.find(keys[at]!);
    return rows;
  }

  clear(): void {
    // Latest first, or a key that was pushed along by an earlier one could no longer be found.
    while (this.size > 0) this.#slots[this.#slotOf(this.#keys[--this.size]!) + 1] = 0;
  }

  /** The key's row, which is new if the key is. */
  add(key: number): number {
    const slot = this.#slotOf(key);
    if (this.#slots[slot + 1] !== 0) return this.#slots[slot + 1]! - 1;
    if (this.size === this.#keys.length) {
      this.#grow();
      return this.add(key);
    }
    this.#keys[this.size] = key;
    this.#slots[slot] = key;
    this.#slots[slot + 1] = ++this.size;
    return this.size - 1;
  }

  #slotOf(key: number): number {
    const slots = this.#slots;
    let slot = (Math.imul(key, 0x9e3779b1) >>> this.#shift) << 1;
    while (slots[slot + 1] !== 0 && slots[slot] !== key) slot = (slot + 2) & (slots.length - 1);
    return slot;
  }

  #grow(): void {
    const { keys } = this;
    this.#slots = new Int32Array(this.#slots.length * 2);
    this.#keys = new Int32Array(keys.length * 2);
    this.#shift -= 1;
    this.size = 0;
    for (const key of keys) this.add(key);
  }
}
