import { isJsonObject, type JsonObject, stringifyJson } from "@plancommit/task";
import type { ToolOfKind } from "@plancommit/workflow/operator/tools";
import { withoutSecrets } from "@plancommit/workflow/without-secrets";
import { LRUCache } from "lru-cache";
import { type Catalog, findUnsafeSetup, readCatalog } from "../read-sql/catalog.ts";
import { describeForPrompt } from "../read-sql/describe.ts";
import { checkQuery } from "../read-sql/guard.ts";
import { bindValues } from "../read-sql/values.ts";
import { readResult } from "../result.ts";
import { type Failure, type Kind, type Outcome, refused, succeeded, type ToolRequest } from "../tool.ts";
import { createDatabases, type Query } from "./postgres.ts";

type ReadSqlTool = ToolOfKind<"read_sql">;

const CATALOG_TTL_MS = 30_000;
const SETTING_NAME = /^(?:[a-z_]\w*\.)?[a-z_]\w*$/i;

/** A query that a model wrote. */
export function createKind(): Kind<ReadSqlTool> {
  const databases = createDatabases();
  const catalogs = new LRUCache<ReadSqlTool, Catalog>({ max: 1000, ttl: CATALOG_TTL_MS });

  async function withCatalog(tool: ReadSqlTool, work: (catalog: Catalog) => Promise<Outcome>): Promise<Outcome> {
    const known = catalogs.get(tool);
    if (known) return work(known);
    // The catalog is not a result, so a small `max_bytes` does not apply to it.
    const read = await databases.transact({ ...tool, max_bytes: Number.POSITIVE_INFINITY }, async (query) => {
      const catalog = await readCatalog(query, tool);
      const unsafe = findUnsafeSetup(catalog, tool);
      if (unsafe) return refused("tool_misconfigured", unsafe);
      catalogs.set(tool, catalog);
      return succeeded(null);
    });
    return read.ok ? withCatalog(tool, work) : read;
  }

  async function call(tool: ReadSqlTool, request: ToolRequest, catalog: Catalog): Promise<Outcome> {
    if (request.purpose === "describe") return succeeded(describeForPrompt(catalog, tool));
    const prepared = await prepare(tool, request, catalog);
    if (!prepared.ok) return prepared;
    const outcome = await databases.transact(tool, (query) => execute(query, tool, prepared, request));
    if (outcome.ok) return outcome;
    // A policy's own error can quote a hidden input, and this reason may go to a model.
    const hidden = Object.values(prepared.scope).map((value) => `"${value}"`);
    return { ...outcome, reason: withoutSecrets(outcome.reason, hidden, "[hidden]") };
  }

  return {
    call: (tool, request) => withCatalog(tool, (catalog) => call(tool, request, catalog)),
    probe: (tool) => withCatalog(tool, async () => succeeded("The login can read every listed table, and write none.")),
    close: databases.close,
  };
}

type Prepared = Exclude<Awaited<ReturnType<typeof prepare>>, Failure>;

async function prepare(tool: ReadSqlTool, request: ToolRequest, catalog: Catalog) {
  const { sql, values = null, scope = null } = request.args;
  if (typeof sql !== "string") return refused("query_refused", "sql must be the text of one SELECT.");
  const checked = await checkQuery(sql, { ...tool, attributeFunctions: catalog.attributeFunctions });
  if (!checked.ok) return refused("query_refused", checked.reason);
  const timezone = await request.timezone();
  const bound = bindValues(values ?? [], checked.value.parameters, request.acceptedAt, timezone);
  if (!bound.ok) return refused("query_refused", bound.reason);
  const settings = scope ?? {};
  if (!isJsonObject(settings)) return refused("args_invalid", "scope must be a map of settings.");
  return findScopeFault(settings, catalog) ?? { ok: true as const, sql, ...bound.value, scope: settings, timezone };
}

function findScopeFault(scope: JsonObject, { tables }: Catalog): Failure | undefined {
  for (const [name, value] of Object.entries(scope)) {
    if (!SETTING_NAME.test(name)) return refused("args_invalid", `${name} is not a name for a setting in scope.`);
    if (value === null || value === "" || isJsonObject(value) || Array.isArray(value)) {
      return refused("args_invalid", `scope.${name} must be text, a number or a boolean.`);
    }
  }
  if (Object.keys(scope).length === 0 || tables.some(({ scoped }) => scoped)) return undefined;
  return refused("tool_misconfigured", "A scope was given, but no listed table has row-level security for this login.");
}

async function execute(query: Query, tool: ReadSqlTool, prepared: Prepared, request: ToolRequest): Promise<Outcome> {
  const { sql, values, dates, scope, timezone } = prepared;
  const settings = [
    ...Object.entries(scope).map(
      ([name, value]) => [name.includes(".") ? name : `app.${name}`, String(value)] as const,
    ),
    ...Object.entries({ search_path: "public", timezone, row_security: "on", cursor_tuple_fraction: "1", jit: "off" }),
  ];
  await query("select set_config(name, value, true) from unnest($1::text[], $2::text[]) as setting(name, value)", [
    settings.map(([name]) => name),
    settings.map(([, value]) => value),
  ]);
  if (request.purpose === "check") {
    await query(`explain (costs off) ${sql}`, values);
    return succeeded({ sql, values, dates });
  }
  await query(`declare answer no scroll cursor for ${sql}`, values);
  const fetched = await query(`fetch ${tool.max_rows + 1} from answer`);
  const rows = fetched.rows.slice(0, tool.max_rows);
  const truncated = fetched.rows.length > rows.length;
  const result = { columns: fetched.columns, rows, count: rows.length, truncated, sql, values, dates };
  return readResult(stringifyJson(result), tool);
}
