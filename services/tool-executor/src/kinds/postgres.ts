import { ExactNumber, isJsonObject, type Json, type JsonObject, stringifyJson } from "@plancommit/task";
import type { ToolOfKind } from "@plancommit/workflow/operator/tools";
import pg from "pg";
import { tooLarge } from "../result.ts";
import { disconnected, type Failure, type Outcome, refused, timedOut, unavailable, unreachable } from "../tool.ts";
import { Connections } from "./connections.ts";
import { JSON_TYPES } from "./postgres-types.ts";

type DatabaseTool = ToolOfKind<"sql" | "read_sql">;
export type Query = (text: string, values?: readonly Json[]) => Promise<Table>;

export interface Table {
  readonly columns: string[];
  readonly rows: JsonObject[];
  readonly count: number;
}

/** The server's own time-out fires first. This one is for a server that has gone silent. */
const GRACE_MS = 1000;
const MAX_CONNECTIONS = 10;
/** Room for the protocol's framing, so that the exact limit is the one on the result's JSON. */
const FRAMING_BYTES = 64 * 1024;
/** A lost connection, a deadlock or serialization failure, a lack of resources, a held lock, or a shutdown. */
const PASSING = /^(?:08(?!P01)|40|53|55P03|57P)/;

/** Pools for the operator's databases, which are never PlanCommit's own pool. */
export function createDatabases() {
  const pools = new Connections<string, pg.Pool>((pool) => pool.end());
  return {
    /** Commits only an effect that succeeded. So every failure short of the commit is certain, even a time-out. */
    async transact(tool: DatabaseTool, work: (query: Query) => Promise<Outcome>): Promise<Outcome> {
      const pool = pools.get(`${tool.timeout} ${tool.url}`, () => openPool(tool));
      const client = await pool.connect().catch(unreachable);
      if ("ok" in client) return client;
      const guard = watch(client, tool);
      let committing = false;
      try {
        await client.query(beginning(tool));
        const outcome = await work((text, values) => run(client, text, values));
        committing = outcome.ok && tool.effect !== "read";
        await client.query(committing ? "commit" : "rollback");
        guard.release(false);
        return outcome.ok ? outcome : { ...outcome, certain: true };
      } catch (error) {
        const isAnswer = error instanceof pg.DatabaseError;
        guard.release(!isAnswer || !(await client.query("rollback").catch(() => false)));
        const failure = guard.failure ?? (isAnswer ? failureOf(error, tool) : disconnected(error));
        // At the commit, only a deferred constraint or a serialization failure proves a rollback.
        return { ...failure, certain: !committing || (isAnswer && /^(?:23|40(?!003))/.test(error.code ?? "")) };
      }
    },
    close: () => pools.close(),
  };
}

function openPool({ url, timeout }: DatabaseTool): pg.Pool {
  const options = { max: MAX_CONNECTIONS, connectionTimeoutMillis: timeout, application_name: "plancommit-tool" };
  // The pool drops a broken connection, and a call that was using it reports the error.
  const ignore = () => {};
  return new pg.Pool({ connectionString: url, ...options })
    .on("error", ignore)
    .on("connect", (client) => client.on("error", ignore));
}

function beginning({ effect, timeout }: DatabaseTool): string {
  return `begin ${effect === "read" ? "read only" : ""}; set local statement_timeout = ${timeout};
    set local standard_conforming_strings = on; set local datestyle = iso; set local intervalstyle = postgres`;
}

/** pg holds a whole answer in memory, so bytes are counted on the socket, which is cut at either limit. */
function watch(client: pg.PoolClient, tool: DatabaseTool) {
  const { stream } = client.connection;
  let bytes = 0;
  const cut = (failure: Failure) => {
    guard.failure ??= failure;
    stream.destroy();
  };
  const count = (chunk: Buffer) => {
    bytes += chunk.length;
    if (bytes > 2 * tool.max_bytes + FRAMING_BYTES) cut(tooLarge(tool));
  };
  const timer = setTimeout(() => cut(timedOut(tool)), tool.timeout + GRACE_MS);
  stream.on("data", count);
  const guard = {
    failure: undefined as Failure | undefined,
    release(broken: boolean) {
      clearTimeout(timer);
      stream.off("data", count);
      client.release(broken);
    },
  };
  return guard;
}

/** The extended protocol runs one statement only, whatever the text holds. */
async function run(client: pg.PoolClient, text: string, values: readonly Json[] = []): Promise<Table> {
  const query = {
    text,
    values: values.map(bound),
    rowMode: "array",
    queryMode: "extended",
    types: JSON_TYPES,
  } as const;
  const { fields, rows, rowCount } = await client.query<Json[]>(query);
  const columns = distinctNames(fields.map(({ name }) => name));
  const named = rows.map((row) => Object.fromEntries(columns.map((name, index) => [name, row[index] ?? null])));
  return { columns, rows: named, count: rowCount ?? rows.length };
}

/** Text that Postgres would refuse, or that would be changed on the way to it. */
export function isUnstorable(value: Json): boolean {
  if (Array.isArray(value)) return value.some(isUnstorable);
  return typeof value === "string" && (value.includes("\0") || !value.isWellFormed());
}

function bound(value: Json): unknown {
  if (value instanceof ExactNumber) return value.digits;
  if (Array.isArray(value)) return value.some(isJsonObject) ? stringifyJson(value) : value.map(bound);
  return isJsonObject(value) ? stringifyJson(value) : value;
}

/** `select a.name, b.name` gives `name` and `name_2`, so that neither is lost. */
function distinctNames(names: readonly string[]): string[] {
  const taken = new Set<string>();
  for (const name of names) {
    let unique = name;
    for (let copy = 2; taken.has(unique) || (unique !== name && names.includes(unique)); copy++)
      unique = `${name}_${copy}`;
    taken.add(unique);
  }
  return [...taken];
}

function failureOf({ code = "", message, hint }: pg.DatabaseError, tool: DatabaseTool): Failure {
  if (code === "57014") return refused("tool_timeout", `The query ran past its timeout of ${tool.timeout} ms.`);
  const reason = `Postgres answered ${code}: ${message}.${hint ? ` ${hint}` : ""}`;
  return PASSING.test(code) ? unavailable("tool_busy", reason) : refused("query_refused", reason);
}
