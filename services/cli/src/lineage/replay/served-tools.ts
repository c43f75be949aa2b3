import type { Client } from "@plancommit/api/client";
import type { Operator } from "@plancommit/workflow/operator";
import { ToolConfig } from "@plancommit/workflow/operator/tools";

const QUERY = { kind: "read_sql", url: "postgres://unused.invalid", tables: ["unused"] };
const OTHER = { kind: "grpc", url: "http://unused.invalid" };

/** The servers' tools, for a run that calls none of them and so needs neither their addresses nor their secrets. */
export async function servedTools(client: Client): Promise<Operator["tools"]> {
  const { tools } = await client.listTools();
  return Object.fromEntries(
    tools.map(({ name, kind, ...terms }) => [
      name,
      ToolConfig.parse({ ...(kind === QUERY.kind ? QUERY : OTHER), ...terms }),
    ]),
  );
}
