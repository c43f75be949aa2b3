import { Fault } from "@plancommit/task";
import { drizzle, type NodePgDatabase } from "drizzle-orm/node-postgres";
import pg from "pg";

export interface Database {
  readonly url: string;
  readonly pool: pg.Pool;
  readonly orm: NodePgDatabase;
  /** For prepared statements that reach rows by key. It gives up on a silent server within seconds. */
  readonly keyed: pg.Pool;
  close(): Promise<void>;
}

export type Queryable = Pick<pg.Pool, "query">;

// A frozen process must not keep its locks.
const SETTINGS = "-c idle_in_transaction_session_timeout=5s -c jit=off";
// A plan made while the tables were nearly empty would otherwise go on scanning them when they are large.
const BY_KEY =
  "-c plan_cache_mode=force_generic_plan -c enable_seqscan=off -c enable_hashjoin=off -c enable_mergejoin=off";

/** Connects on first use, and again after any failure. `onError` hears of connections that broke while idle. */
export function connect(url: string, onError: (error: Error) => void = () => {}): Database {
  const open = (config: pg.PoolConfig): pg.Pool =>
    new pg.Pool({ connectionString: url, connectionTimeoutMillis: 5000, keepAlive: true, ...config })
      .on("error", onError)
      // Whoever holds a client learns of its error from their query.
      .on("connect", (client) => client.on("error", () => {}));
  const pool = open({ max: 6, options: SETTINGS, query_timeout: 60_000 });
  const keyed = open({ max: 5, options: `${SETTINGS} ${BY_KEY}`, query_timeout: 8000, idleTimeoutMillis: 60_000 });
  const close = async () => void (await Promise.all([pool.end(), keyed.end()]));
  return { url, pool, keyed, orm: drizzle(pool, { casing: "snake_case" }), close };
}

export async function transaction<T>(pool: pg.Pool, body: (client: pg.PoolClient) => Promise<T>): Promise<T> {
  const client = await pool.connect();
  try {
    await client.query("begin");
    const result = await body(client);
    await client.query("commit");
    client.release();
    return result;
  } catch (error) {
    // Closing the connection rolls back, and cannot hang as a statement on a broken one would.
    client.release(true);
    throw error;
  }
}

/** The query builder on one connection, for use inside `transaction`. */
export function ormOn(client: pg.PoolClient): NodePgDatabase {
  return drizzle(client, { casing: "snake_case" });
}

// Connection, rollback (deadlock), resources, operator intervention, system error; read-only standby; idle transaction.
const PASSING_STATE = /^(08|40|53|57|58|25006|25P03)/;
const BROKEN_SOCKET = /^E(CONN|PIPE|TIMEDOUT|HOSTUNREACH|NETUNREACH|NOTFOUND|AI_AGAIN)/;
const BROKEN_CLIENT =
  /^(Connection terminated|Query read timeout|timeout exceeded when trying|Client .* not queryable)/;

/** An error from a query, made safe to log: an outage becomes a fault, and drizzle's copy of the parameters is dropped. */
export function plainError(error: unknown): unknown {
  const cause = error instanceof Error && "params" in error && error.cause ? error.cause : error;
  if (cause instanceof Fault || !(cause instanceof Error)) return cause;
  const code = "code" in cause ? String(cause.code) : "";
  const passing =
    cause instanceof pg.DatabaseError
      ? PASSING_STATE.test(code)
      : BROKEN_SOCKET.test(code) || BROKEN_CLIENT.test(cause.message);
  return passing ? new Fault("database_unavailable", `Postgres is not available: ${cause.message || code}`) : cause;
}

/** Whether an error says nothing about the task or request that met it. */
export function isOutage(error: unknown): boolean {
  const plain = plainError(error);
  return plain instanceof Fault && plain.retryable;
}
