/** A value that is replaced, never changed, and tells its listeners when that happens. */
export interface Subscribable<State> {
  readonly state: State;
  /** Gives the function that stops the calls. */
  subscribe(listener: (state: State) => void): () => void;
}

export class Store<State> implements Subscribable<State> {
  readonly #listeners = new Set<(state: State) => void>();
  #state: State;

  constructor(state: State) {
    this.#state = state;
  }

  get state(): State {
    return this.#state;
  }

  subscribe(listener: (state: State) => void): () => void {
    this.#listeners.add(listener);
    return () => void this.#listeners.delete(listener);
  }

  protected set(state: State): void {
    this.#state = state;
    for (const listener of [...this.#listeners]) listener(state);
  }
}
