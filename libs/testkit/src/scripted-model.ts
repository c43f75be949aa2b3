import { once } from "node:events";
import { createServer, type IncomingHttpHeaders, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { json } from "node:stream/consumers";
import { setTimeout } from "node:timers/promises";

export interface ScriptedCall {
  readonly path: string;
  readonly headers: IncomingHttpHeaders;
  readonly body: {
    readonly model: string;
    readonly messages: readonly { readonly role: string; readonly content: string }[];
    readonly [field: string]: unknown;
  };
  /** The script that answered it. */
  readonly marker: string | undefined;
}

export interface DetailedReply {
  /** A stream sends each piece of a list as a delta, and waits at each promise. */
  readonly content?: string | readonly (string | Promise<unknown>)[];
  /** More fields of the message, such as `refusal` or `reasoning_content`. A stream sends them first. */
  readonly message?: object;
  readonly finishReason?: string;
  readonly usage?: object | null;
  readonly status?: number;
  /** The `error` of a reply whose status is not 200. */
  readonly error?: object;
  /** Sent as it is, in place of the body. */
  readonly raw?: string;
  readonly headers?: Readonly<Record<string, string>>;
  readonly delayMs?: number;
  /** Cuts the connection: before any answer, or after the content and before its end. */
  readonly drop?: true | "midway";
  /** Sends the content, and never ends the reply. */
  readonly stall?: true;
}

export type ScriptedReply = string | DetailedReply;
export type Responder = (call: ScriptedCall) => ScriptedReply | Promise<ScriptedReply>;

export interface ScriptedModel {
  /** The `base_url`. */
  readonly url: string;
  readonly calls: ScriptedCall[];
  /** Replies by a marker in the messages, used in turn; the last repeats. The marker that occurs last wins. */
  readonly scripts: Map<string, readonly ScriptedReply[]>;
  /** Answers the calls that no script does. */
  respond: Responder;
  close(): Promise<void>;
}

/** An OpenAI-compatible server on loopback. Each reply reports 400 tokens in and 40 out. */
export async function startScriptedModel(
  respond: Responder = () => "I have no script for this.",
): Promise<ScriptedModel> {
  const turns = new Map<string, number>();
  const scripted = (marker: string) => {
    const replies = model.scripts.get(marker) ?? [];
    const turn = turns.get(marker) ?? 0;
    turns.set(marker, turn + 1);
    return replies[Math.min(turn, replies.length - 1)] ?? "";
  };
  const server = createServer({ keepAliveTimeout: 120_000 }, async (request, response) => {
    // A caller that is killed in the middle of its request has made no call.
    const body = (await json(request).catch(() => undefined)) as ScriptedCall["body"] | undefined;
    if (!body) return void response.destroy();
    const call = { path: request.url ?? "", headers: request.headers, body, marker: markerIn(body, model.scripts) };
    model.calls.push(call);
    const reply = call.marker === undefined ? await model.respond(call) : scripted(call.marker);
    await send(typeof reply === "string" ? { content: reply } : reply, body.stream === true, response);
  });
  await once(server.listen(0, "127.0.0.1", 4096), "listening");
  const model: ScriptedModel = {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/v1`,
    calls: [],
    scripts: new Map(),
    respond,
    async close() {
      const closed = once(server.close(), "close");
      server.closeAllConnections();
      await closed;
    },
  };
  return model;
}

/** What a well-behaved model answers the planner. */
export function planReply(intent: string, params: object, confidence = 0.95): string {
  return JSON.stringify({ analysis: "scripted", actions: [{ intent, params }], alternatives: [], confidence });
}

function markerIn({ messages }: ScriptedCall["body"], scripts: ScriptedModel["scripts"]): string | undefined {
  const text = messages.map(({ content }) => content).join("\n");
  const found = [...scripts.keys()].filter((marker) => text.includes(marker));
  return found.sort((a, b) => text.lastIndexOf(b) - text.lastIndexOf(a) || b.length - a.length)[0];
}

async function send(reply: DetailedReply, streamed: boolean, response: ServerResponse): Promise<void> {
  const { status = 200, error = { message: "scripted failure", type: "server_error" } } = reply;
  if (reply.delayMs) await setTimeout(reply.delayMs, undefined, { ref: false });
  if (reply.drop === true) return void response.destroy();
  const type = streamed && status === 200 ? "text/event-stream" : "application/json";
  response.writeHead(status, { "content-type": type, ...reply.headers });
  if (reply.raw !== undefined || status !== 200) return void response.end(reply.raw ?? JSON.stringify({ error }));
  const ending = await (streamed ? beginStream : beginWhole)(reply, response);
  if (reply.drop) response.write(" ", () => response.destroy());
  else if (reply.stall) response.flushHeaders();
  else response.end(ending);
}

const USAGE = { prompt_tokens: 400, completion_tokens: 40, total_tokens: 440 };

async function beginWhole(reply: DetailedReply): Promise<string> {
  const { content = "", finishReason = "stop", usage = USAGE } = reply;
  const pieces = [content].flat();
  await Promise.all(pieces);
  const message = {
    role: "assistant",
    content: pieces.filter((piece) => typeof piece === "string").join(""),
    ...reply.message,
  };
  return JSON.stringify({
    object: "chat.completion",
    choices: [{ index: 0, message, finish_reason: finishReason }],
    usage,
  });
}

async function beginStream(reply: DetailedReply, response: ServerResponse): Promise<string> {
  const { content = "", finishReason = "stop", usage = USAGE } = reply;
  const event = (part: object) => `data: ${JSON.stringify({ object: "chat.completion.chunk", ...part })}\n\n`;
  const choice = (delta: object, finish_reason: string | null = null) =>
    event({ choices: [{ index: 0, delta, finish_reason }] });
  response.write(choice({ role: "assistant", content: "", ...reply.message }));
  for (const piece of [content].flat()) {
    if (typeof piece === "string") response.write(choice({ content: piece }));
    else await piece;
  }
  return `${choice({}, finishReason)}${event({ choices: [], usage })}data: [DONE]\n\n`;
}
