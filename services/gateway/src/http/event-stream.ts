import { once } from "node:events";
import type { ServerResponse } from "node:http";
import type { Logger } from "@plancommit/runtime/log";
import { stringifyJson } from "@plancommit/task";
import { problemOf } from "../problem.ts";

/** Proxies close a connection that has been silent for long. */
const HEARTBEAT_MS = 15_000;

/** Sends server-sent events. The last is named `end` or `error`, so that a client can tell either from a cut. */
export async function sendEvents(
  response: ServerResponse,
  items: AsyncIterable<object>,
  position: string | undefined,
  left: AbortSignal,
  log: Logger,
): Promise<void> {
  response.writeHead(200, {
    "content-type": "text/event-stream",
    "cache-control": "no-store",
    "x-accel-buffering": "no",
  });
  response.flushHeaders();
  const heartbeat = setInterval(() => response.write(":\n\n"), HEARTBEAT_MS);
  try {
    for await (const item of items) {
      const id = position ? `id: ${Reflect.get(item, position)}\n` : "";
      if (!response.write(`${id}data: ${stringifyJson(item)}\n\n`)) await once(response, "drain", { signal: left });
    }
    response.end("event: end\ndata: {}\n\n");
  } catch (error) {
    if (!left.aborted) response.end(`event: error\ndata: ${JSON.stringify(problemOf(error, log))}\n\n`);
  } finally {
    clearInterval(heartbeat);
  }
}
