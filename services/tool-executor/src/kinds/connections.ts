/** A kind's connections by key, each opened on first use and shared by the tools that name the same key. */
export class Connections<Key, Connection> {
  readonly #open = new Map<Key, Connection>();
  readonly #end: (connection: Connection) => unknown;

  constructor(end: (connection: Connection) => unknown) {
    this.#end = end;
  }

  get(key: Key, open: () => Connection): Connection {
    const connection = this.#open.get(key) ?? open();
    this.#open.set(key, connection);
    return connection;
  }

  /** The next use opens a new one. Whoever holds this one ends it. */
  forget(key: Key, connection: Connection): void {
    if (this.#open.get(key) === connection) this.#open.delete(key);
  }

  async close(): Promise<void> {
    const connections = [...this.#open.values()];
    this.#open.clear();
    await Promise.all(connections.map(this.#end));
  }
}
