/** What the user filled in, by field name. */
export class FormValues {
  readonly #data: FormData;

  constructor(form: HTMLFormElement) {
    this.#data = new FormData(form);
  }

  text(name: string): string {
    return String(this.#data.get(name) ?? '').trim();
  }

  /** Undefined when left empty. */
  number(name: string): number | undefined {
    return this.text(name) === '' ? undefined : Number(this.text(name));
  }

  /** A select's value, which can only be one of its options. */
  choice<Value extends string>(name: string): Value {
    return this.text(name) as Value;
  }

  isTicked(name: string): boolean {
    return this.#data.has(name);
  }

  /** The values of every field of that name, such as the ticked boxes of a group. */
  all<Value extends string>(name: string): Value[] {
    return this.#data.getAll(name) as Value[];
  }

  lines(name: string): string[] {
    return this.#split(name, /\n/);
  }

  /** Items parted by line breaks or by commas, Japanese ones too. */
  list(name: string): string[] {
    return this.#split(name, /[\n,、，]/);
  }

  /** Of a required file field. */
  file(name: string): File {
    return this.#data.get(name) as File;
  }

  files(name: string): File[] {
    // A file field that was left empty gives one nameless file.
    return (this.#data.getAll(name) as File[]).filter((file) => file.name !== '');
  }

  #split(name: string, separator: RegExp): string[] {
    return this.text(name)
      .split(separator)
      .flatMap((item) => item.trim() || []);
  }
}
