/** The attributes that the reader has changed, so that Reset can put the author's back. */
export class ReaderChanges {
  readonly #element: Element;
  readonly #byName = new Map<string, { authors: string | null; readers: string | null }>();

  constructor(element: Element) {
    this.#element = element;
  }

  get any(): boolean {
    this.#forgetOverwritten();
    return this.#byName.size > 0;
  }

  make(name: string, readers: string | null): void {
    this.#forgetOverwritten();
    const { authors } = this.#byName.get(name) ?? { authors: this.#element.getAttribute(name) };
    if (readers === authors) this.#byName.delete(name);
    else this.#byName.set(name, { authors, readers });
    this.#write(name, readers);
  }

  undo(): void {
    this.#forgetOverwritten();
    for (const [name, { authors }] of this.#byName) this.#write(name, authors);
    this.#byName.clear();
  }

  #write(name: string, text: string | null): void {
    if (text === null) this.#element.removeAttribute(name);
    else this.#element.setAttribute(name, text);
  }

  /** An attribute that a script has set since the reader did counts as the author's. */
  #forgetOverwritten(): void {
    for (const [name, { readers }] of this.#byName) {
      if (this.#element.getAttribute(name) !== readers) this.#byName.delete(name);
    }
  }
}
