import { Fault, messageOfError } from "@plancommit/task";
import type { ToolConfig } from "@plancommit/workflow/operator/tools";
import { redact } from "./redact.ts";
import { type Invoke, type Kind, type Outcome, refused, succeeded, unclear } from "./tool.ts";

/** Each kind is loaded on first use, so a project pays only for the libraries that it needs. */
const KINDS: Readonly<Record<ToolConfig["kind"], () => Promise<{ createKind(): Kind }>>> = {
  http: () => import("./kinds/http.ts"),
  grpc: () => import("./kinds/grpc.ts"),
  mcp: () => import("./kinds/mcp.ts"),
  sql: () => import("./kinds/sql.ts"),
  read_sql: () => import("./kinds/read-sql.ts"),
};

export interface Toolbox {
  readonly invoke: Invoke;
  /** Tries to reach a tool without calling it. On success, the result says in words what was found. */
  probe(name: string): Promise<Outcome>;
  close(): Promise<void>;
}

/** The operator's tools, connected as they are needed. */
export function openToolbox(tools: Readonly<Record<string, ToolConfig>>): Toolbox {
  const kinds = new Map<ToolConfig["kind"], Promise<Kind>>();

  async function use(name: string, work: (kind: Kind, tool: ToolConfig) => Promise<Outcome>): Promise<Outcome> {
    const tool = Object.hasOwn(tools, name) ? tools[name] : undefined;
    if (!tool) return refused("tool_unknown", `The operator's file has no tool ${name}.`);
    const kind = kinds.get(tool.kind) ?? KINDS[tool.kind]().then(({ createKind }) => createKind());
    kinds.set(tool.kind, kind);
    const outcome = await work(await kind, tool).catch(unexpected);
    return outcome.ok ? outcome : { ...outcome, reason: redact(outcome.reason, tool) };
  }

  return {
    invoke: (request) =>
      use(request.tool, async (kind, tool) => {
        const onlyAsks = request.purpose === "check" || request.purpose === "describe";
        return onlyAsks && tool.kind !== "read_sql" ? succeeded(null) : kind.call(tool, request);
      }),
    probe: (name) => use(name, (kind, tool) => kind.probe(tool, name)),
    close: async () => void (await Promise.all([...kinds.values()].map(async (kind) => (await kind).close()))),
  };
}

/** Nobody can say how far a call got before an error that its kind did not foresee. */
function unexpected(error: unknown): Outcome {
  if (error instanceof Fault && error.retryable) throw error;
  return unclear("tool_error", `The call went wrong: ${messageOfError(error)}`);
}
