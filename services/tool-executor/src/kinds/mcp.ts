import { createRequire } from "node:module";
import { type CallToolResult, Client, SdkError, SdkErrorCode, SdkHttpError } from "@modelcontextprotocol/client";
import { messageOfError, stringifyJson } from "@plancommit/task";
import type { ToolOfKind } from "@plancommit/workflow/operator/tools";
import { readResult, tooLarge } from "../result.ts";
import {
  errorCode,
  type Failure,
  type Kind,
  type Outcome,
  refused,
  succeeded,
  type ToolRequest,
  timedOut,
  unanswered,
  unavailable,
  unclear,
  unreachable,
} from "../tool.ts";
import { Connections } from "./connections.ts";
import { failureOfStatus } from "./http-answer.ts";
import { openTransport } from "./mcp-transports.ts";

type McpTool = ToolOfKind<"mcp">;

interface Session {
  readonly client: Client;
  readonly connected: Promise<void>;
  readonly calls: Set<Promise<unknown>>;
  names: readonly string[];
}

/** A server's hints about its tools are never read: risk comes from the operator's file. */
export function createKind(): Kind<McpTool> {
  const sessions = new Connections<string, Session>(({ client }) => client.close());

  /** Calls under way keep their connection, so that one call's trouble puts no other in doubt. */
  function retire(key: string, session: Session): void {
    sessions.forget(key, session);
    void Promise.allSettled(session.calls).then(() => session.client.close());
  }

  async function withTool(tool: McpTool, name: string, work: (client: Client) => Promise<Outcome>): Promise<Outcome> {
    const key = JSON.stringify([tool.url, tool.headers, tool.command, tool.env]);
    const session: Session = sessions.get(key, () => openSession(tool, () => sessions.forget(key, session)));
    try {
      await session.connected;
      // The protocol's error for an unknown tool is also sent after a tool has run, so the name is checked first.
      if (!session.names.includes(name)) session.names = await listNames(session.client, tool);
    } catch (error) {
      retire(key, session);
      return unreachable(error instanceof SdkHttpError ? `HTTP ${error.status}` : error);
    }
    if (!session.names.includes(name)) return refused("tool_unknown", `The MCP server has no tool ${name}.`);
    const call = work(session.client);
    session.calls.add(call);
    const outcome = await call.finally(() => session.calls.delete(call));
    if (!outcome.ok && outcome.code === "session_lost") retire(key, session);
    return outcome;
  }

  return {
    call: (tool, request) => withTool(tool, tool.name ?? request.tool, (client) => callTool(client, tool, request)),
    probe: (tool, name) => withTool(tool, tool.name ?? name, async () => succeeded("The MCP server lists the tool.")),
    close: () => sessions.close(),
  };
}

function openSession(tool: McpTool, onClose: () => void): Session {
  const { name, version } = createRequire(import.meta.url)("plancommit/package.json");
  const client = new Client({ name, version });
  client.onclose = onClose;
  const connected = client.connect(openTransport(tool), { timeout: tool.timeout });
  return { client, connected, calls: new Set(), names: [] };
}

async function listNames(client: Client, { timeout }: McpTool): Promise<string[]> {
  const { tools } = await client.listTools(undefined, { timeout, cacheMode: "refresh" });
  return tools.map(({ name }) => name);
}

/** Not the client's own `callTool`, which may send a call again, and throws when a result misses the server's schema. */
async function callTool(client: Client, tool: McpTool, request: ToolRequest): Promise<Outcome> {
  const _meta = { traceparent: request.traceparent, "plancommit/idempotency-key": request.key };
  const params = { name: tool.name ?? request.tool, arguments: request.args, _meta };
  try {
    return resultOf(await client.request({ method: "tools/call", params }, { timeout: tool.timeout }), tool);
  } catch (error) {
    return failureOf(error, tool, request);
  }
}

function resultOf({ isError, structuredContent, content }: CallToolResult, tool: McpTool): Outcome {
  const texts = content.flatMap((block) => (block.type === "text" ? [block.text] : []));
  const text = texts.join("\n");
  if (isError)
    return (tool.on_error === "fail" ? refused : unclear)("tool_error", `The tool reported an error: ${text}`);
  if (structuredContent !== undefined) return readResult(stringifyJson(structuredContent), tool);
  if (texts.length < content.length) return readResult(stringifyJson(content), tool);
  if (Buffer.byteLength(text) > tool.max_bytes) return tooLarge(tool);
  // Most servers give JSON as text, and nothing says which text is JSON.
  const parsed = /^\s*[{[]/.test(text) ? readResult(text, tool) : undefined;
  return parsed && (parsed.ok || parsed.code !== "result_unreadable") ? parsed : succeeded(text);
}

function failureOf(error: unknown, tool: McpTool, { repeated }: ToolRequest): Failure {
  if (error instanceof SdkHttpError) {
    const reason = `The MCP server answered ${error.status}.`;
    // A server that has restarted no longer knows the session: 404 by the specification, and 400 in many servers.
    if (error.status === 404 || error.status === 400) return unavailable("session_lost", reason);
    return failureOfStatus(error.status, reason, repeated);
  }
  if (error instanceof SdkError && error.code === SdkErrorCode.RequestTimeout) return timedOut(tool);
  if (["ECONNREFUSED", "ENOTFOUND", SdkErrorCode.NotConnected].includes(errorCode(error))) return unreachable(error);
  return unanswered("tool_error", `The call to the MCP server failed: ${messageOfError(error)}`);
}
