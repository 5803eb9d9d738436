/** Tells listeners what has happened, in the order of their coming. `Events` maps each type to its arguments. */
export class EventStream<Events extends Record<keyof Events, unknown[]>> {
  readonly #listeners: { [Type in keyof Events]?: ((...details: Events[Type]) => void)[] } = {};

  on<Type extends keyof Events>(type: Type, listener: (...details: Events[Type]) => void): void {
    this.#listeners[type] = [...(this.#listeners[type] ?? []), listener];
  }

  emit<Type extends keyof Events>(type: Type, ...details: Events[Type]): void {
    for (const listener of this.#listeners[type] ?? []) listener(...details);
  }
}
