import { fileURLToPath } from "node:url";
import { McpServer } from "@modelcontextprotocol/server";
import { serveStdio } from "@modelcontextprotocol/server/stdio";
import { z } from "zod";

let calls = 0;

/** A real MCP server for the tests. Run as a program, it speaks stdio. */
export function createServer() {
  const server = new McpServer({ name: "shop", version: "1.0.0" });
  /** @type {(text: string) => import("@modelcontextprotocol/server").CallToolResult} */
  const say = (text) => ({ content: [{ type: "text", text }] });
  const inputSchema = z.object({ amount: z.number() });
  server.registerTool("refund", { inputSchema, annotations: { idempotentHint: true } }, ({ amount }, { mcpReq }) => ({
    content: [],
    structuredContent: { amount, key: mcpReq._meta?.["plancommit/idempotency-key"] },
  }));
  server.registerTool("say", { inputSchema: z.object({ text: z.string() }) }, ({ text }) => say(text));
  server.registerTool("count", {}, () => say(`call ${++calls}`));
  server.registerTool("environment", {}, () => say(JSON.stringify(Object.keys(process.env))));
  server.registerTool("break", { annotations: { readOnlyHint: true } }, () => {
    throw new Error("the ledger is away");
  });
  server.registerTool("hang", {}, () => new Promise(() => {}));
  server.registerTool("exit", {}, () => process.exit(1));
  return server;
}

if (process.argv[1] === fileURLToPath(import.meta.url)) serveStdio(createServer);
