import { type JsonObject, stringifyJson } from "@plancommit/task";
import { KEY_PARAMETER, numberParameters, type ToolOfKind } from "@plancommit/workflow/operator/tools";
import { readResult } from "../result.ts";
import { type Kind, NOT_FOUND, type Outcome, refused, succeeded } from "../tool.ts";
import { createDatabases, isUnstorable, type Table } from "./postgres.ts";

type SqlTool = ToolOfKind<"sql">;

/** The operator's statement, with arguments as bound parameters. */
export function createKind(): Kind<SqlTool> {
  const databases = createDatabases();
  return {
    async call(tool, { args, key }) {
      const { text, names } = numberParameters(tool.statement);
      const given: JsonObject = { ...args, [KEY_PARAMETER]: key };
      const fault = findFault(names, args);
      if (fault) return refused("args_invalid", fault);
      const values = names.map((name) => given[name] ?? null);
      return databases.transact(tool, async (query) => resultOf(await query(text, values), tool));
    },
    probe: (tool) =>
      databases.transact({ ...tool, effect: "read" }, async (query) => {
        await query("select 1");
        return succeeded("The database accepts the login.");
      }),
    close: databases.close,
  };
}

function findFault(names: readonly string[], args: JsonObject): string | undefined {
  const missing = names.find((name) => name !== KEY_PARAMETER && !Object.hasOwn(args, name));
  if (missing) return `The statement needs the argument ${missing}.`;
  const unstorable = names.find((name) => isUnstorable(args[name] ?? null));
  return unstorable && `The argument ${unstorable} holds NUL or invalid Unicode, which Postgres cannot take.`;
}

function resultOf({ rows, count }: Table, tool: SqlTool): Outcome {
  if (tool.returns === "rows") return readResult(stringifyJson({ rows, count }), tool);
  if (count === 0) return refused(NOT_FOUND, "The statement found no row.");
  if (count > 1) return refused("too_many_rows", `The statement found ${count} rows, where one was expected.`);
  return readResult(stringifyJson(rows[0] ?? {}), tool);
}
