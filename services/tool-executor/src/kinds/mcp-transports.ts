import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { Readable } from "node:stream";
import {
  type FetchLike,
  parseJSONRPCMessage,
  StreamableHTTPClientTransport,
  type Transport,
} from "@modelcontextprotocol/client";
import { getDefaultEnvironment } from "@modelcontextprotocol/client/stdio";
import { parseJson, stringifyJson } from "@plancommit/task";
import type { ToolOfKind } from "@plancommit/workflow/operator/tools";
import { headersOf } from "../redact.ts";

type McpTool = ToolOfKind<"mcp">;

/** Tools share a connection, so this is twice the largest `max_bytes`: a result may come as both text and structure. */
const MAX_MESSAGE_BYTES = 128 * 1024 * 1024;
const EXIT_GRACE_MS = 2000;
const NEWLINE = 0x0a;

/** The client's own transports read and write with plain JSON, which would round an id beyond 2^53. These keep it. */
export function openTransport(tool: McpTool): Transport {
  if (tool.command) return stdioTransport(tool.command, tool.env);
  const url = Object.assign(new URL(tool.url ?? ""), { username: "", password: "" });
  const requestInit = { headers: headersOf(tool), redirect: "manual" } as const;
  return new StreamableHTTPClientTransport(url, { requestInit, fetch: fetchExactly });
}

function stdioTransport([program, ...args]: readonly [string, ...string[]], env: McpTool["env"]): Transport {
  let child: ChildProcess | undefined;
  const transport: Transport = {
    async start() {
      const started = spawn(program, args, {
        env: { ...getDefaultEnvironment(), ...env },
        stdio: ["pipe", "pipe", "inherit"],
        // Ctrl-C must not end it in the middle of a call that is draining. It exits when its input closes.
        detached: true,
      });
      child = started;
      // A write to a program that has exited fails its call through `send` or `onclose`.
      started.stdin.on("error", () => {});
      await once(started, "spawn");
      void deliver(started.stdout, transport).finally(() => Promise.all([transport.onclose?.(), transport.close()]));
    },
    send: (message) =>
      new Promise((resolve, reject) => {
        child?.stdin?.write(`${stringifyJson(message)}\n`, (error) => (error ? reject(error) : resolve()));
      }),
    async close() {
      child?.stdin?.end();
      if (!child?.kill()) return;
      const timer = setTimeout(() => child?.kill("SIGKILL"), EXIT_GRACE_MS);
      await once(child, "exit");
      clearTimeout(timer);
    },
  };
  return transport;
}

async function deliver(output: Readable, transport: Transport): Promise<void> {
  try {
    for await (const line of split(output, NEWLINE)) {
      // Servers print banners and logs here, though they should not. A broken message ends the connection.
      if (line.includes('"jsonrpc"')) transport.onmessage?.(parseJSONRPCMessage(parseJson(line)));
    }
  } catch (error) {
    transport.onerror?.(new Error("The MCP server's output cannot be read.", { cause: error }));
  }
}

/** Plain `JSON.stringify` leaves an exact number as a marked string, which `stringifyJson` turns back into digits. */
const fetchExactly: FetchLike = async (url, init) => {
  const body = typeof init?.body === "string" ? stringifyJson(JSON.parse(init.body)) : init?.body;
  const response = await fetch(url, { ...init, body, redirect: "manual" });
  if (response.status !== 200 || !response.body) return response;
  const isStream = response.headers.get("content-type")?.startsWith("text/event-stream") ?? false;
  return new Response(Readable.toWeb(Readable.from(marked(response.body, isStream))), response);
};

async function* marked(body: AsyncIterable<Uint8Array>, isStream: boolean): AsyncGenerator<Buffer> {
  const mark = (json: string) => JSON.stringify(parseJson(json));
  for await (const text of split(body, isStream ? NEWLINE : undefined)) {
    yield Buffer.from(isStream ? `${text.replace(/(?<=^data: ?)\{.*\}/s, mark)}\n` : mark(text));
  }
}

/** Text up to each separator, or all of it, within the limit on a message's size. */
async function* split(chunks: AsyncIterable<Uint8Array>, separator: number | undefined): AsyncGenerator<string> {
  let pending: Uint8Array[] = [];
  let bytes = 0;
  for await (let chunk of chunks) {
    for (let end = chunk.indexOf(separator ?? -1); end >= 0; end = chunk.indexOf(separator ?? -1)) {
      yield Buffer.concat([...pending, chunk.subarray(0, end)]).toString();
      [pending, bytes, chunk] = [[], 0, chunk.subarray(end + 1)];
    }
    pending.push(chunk);
    bytes += chunk.length;
    if (bytes > MAX_MESSAGE_BYTES) throw new Error(`A message is larger than the limit of ${MAX_MESSAGE_BYTES} bytes.`);
  }
  if (bytes > 0) yield Buffer.concat(pending).toString();
}
