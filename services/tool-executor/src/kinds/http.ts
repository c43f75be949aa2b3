import { stringifyJson } from "@plancommit/task";
import type { ToolOfKind } from "@plancommit/workflow/operator/tools";
import { buildConnector, type Dispatcher, Pool } from "undici";
import { headersOf } from "../redact.ts";
import { tooLarge } from "../result.ts";
import { disconnected, type Failure, type Kind, succeeded, timedOut, unreachable } from "../tool.ts";
import { Connections } from "./connections.ts";
import { type Answer, readAnswer } from "./http-answer.ts";
import { compilePath } from "./http-path.ts";

type HttpTool = ToolOfKind<"http">;

export function createKind(): Kind<HttpTool> {
  const endpoints = new Connections<HttpTool, ReturnType<typeof openEndpoint>>(({ pool }) => pool.destroy());
  return {
    async call(tool, request) {
      const { pool, fill, fixedHeaders } = endpoints.get(tool, () => openEndpoint(tool));
      const filled = fill(request.args);
      if (!filled.ok) return filled;
      const headers = { ...fixedHeaders, "idempotency-key": request.key, traceparent: request.traceparent };
      const body = filled.body && stringifyJson(filled.body);
      const answer = await exchange(pool, tool, { method: tool.method, path: filled.path, headers, body });
      return "ok" in answer ? answer : readAnswer(answer, tool, request.repeated);
    },
    probe: ({ url, timeout }) =>
      new Promise((resolve) => {
        const { hostname, host, protocol, port } = new URL(url);
        buildConnector({ timeout })(
          { hostname: hostname.replace(/^\[|\]$/g, ""), host, protocol, port },
          (error, socket) => {
            socket?.destroy();
            resolve(error ? unreachable(error) : succeeded(`${host} accepts connections.`));
          },
        );
      }),
    close: () => endpoints.close(),
  };
}

function openEndpoint(tool: HttpTool) {
  const contentType = tool.method === "GET" ? {} : { "content-type": "application/json" };
  return {
    pool: new Pool(new URL(tool.url).origin, { headersTimeout: 0, bodyTimeout: 0, connectTimeout: tool.timeout }),
    fill: compilePath(tool),
    fixedHeaders: { accept: "application/json, */*;q=0.5", ...contentType, ...headersOf(tool) },
  };
}

/**
 * undici calls `onRequestStart` just before it writes the first byte. A failure before that is the only proof that
 * nothing left: after it, even a keep-alive socket that turns out to be closed may have delivered the request.
 */
function exchange(pool: Pool, tool: HttpTool, options: Dispatcher.DispatchOptions): Promise<Answer | Failure> {
  return new Promise((resolve) => {
    const answer: Answer = { status: 0, headers: {}, chunks: [] };
    let sent: Dispatcher.DispatchController | undefined;
    let settled = false;
    let bytes = 0;
    const settle = (end: Answer | Failure) => {
      settled = true;
      clearTimeout(timer);
      resolve(end);
    };
    const abandon = (end: Answer | Failure) => {
      if (settled) return;
      settle(end);
      sent?.abort(new Error("Abandoned"));
    };
    // A process that was suspended finds its timers due first. Waiting one turn lets it read an answer that has come.
    const timer = setTimeout(setImmediate, tool.timeout, () =>
      abandon(sent ? timedOut(tool) : unreachable("ETIMEDOUT")),
    );

    pool.dispatch(options, {
      onRequestStart(controller) {
        // A second start would be undici sending it again by itself.
        if (settled || sent) controller.abort(new Error("Abandoned"));
        else sent = controller;
      },
      onResponseStart(_controller, status, headers) {
        answer.status = status;
        answer.headers = headers;
      },
      onResponseData(_controller, chunk) {
        bytes += chunk.length;
        if (bytes <= tool.max_bytes) answer.chunks.push(chunk);
        else abandon(answer.status < 300 ? tooLarge(tool) : answer);
      },
      onResponseEnd: () => settle(answer),
      onResponseError: (_controller, error) => settle(sent ? disconnected(error) : unreachable(error)),
    });
  });
}
