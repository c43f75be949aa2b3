import { Readable } from "node:stream";
import OpenAI, { APIError } from "openai";
import { Stream } from "openai/core/streaming";
import { type Dispatcher, Pool } from "undici";
import type { Watch } from "./watch.ts";

export interface Exchange {
  /** JSON text. */
  readonly body: string;
  readonly headers: Readonly<Record<string, string>>;
  readonly stream: boolean;
  readonly watch: Watch;
}

interface Answer {
  readonly status: number;
  readonly headers: Record<string, unknown>;
  /** A whole body, or a stream that has begun. */
  readonly body: string | Readable;
}

const CONNECT_MS = 5000;

/** Without a client that is silent, the package would print an event that it cannot parse. */
const SILENT = new OpenAI({ apiKey: "unused", logLevel: "off" });

/**
 * Gives a function that answers with the parsed body, or a stream of parsed events. The `openai` package reads streams
 * and errors, but does not send: that costs several times the rest of a call, its time-out ends when the headers arrive,
 * and it adds whatever `OPENAI_*` says to every request.
 */
export function openExchanges(baseUrl: string): (exchange: Exchange) => Promise<unknown> {
  const { origin, pathname, search } = new URL(baseUrl);
  const pool = new Pool(origin, { connect: { timeout: CONNECT_MS }, headersTimeout: 0, bodyTimeout: 0 });
  const path = `${pathname.replace(/\/+$/, "")}/chat/completions${search}`;
  return (exchange) =>
    new Promise<Answer>((resolve, reject) => {
      const request = { method: "POST", path, headers: exchange.headers, body: exchange.body };
      pool.dispatch(request, receiver(exchange, resolve, reject));
    }).then(parsed);
}

function parsed({ status, headers, body }: Answer): unknown {
  if (typeof body !== "string") {
    if (body.errored) throw body.errored;
    return Stream.fromSSEResponse(new Response(body), new AbortController(), SILENT);
  }
  if (status < 300) return JSON.parse(body);
  const given = new Headers(Object.entries(headers).map(([name, value]) => [name, String(value)]));
  const error = jsonIn(body);
  throw APIError.generate(status, error, error ? undefined : body, given);
}

/** A proxy's error page is not JSON. */
function jsonIn(text: string): object | undefined {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** Gives a whole reply once it has ended, and a stream as soon as it begins. */
function receiver(
  { stream, watch }: Exchange,
  resolve: (answer: Answer) => void,
  reject: (error: Error) => void,
): Dispatcher.DispatchHandler {
  const parts: Buffer[] = [];
  let sending: Dispatcher.DispatchController | undefined;
  let events: Readable | undefined;
  let status = 0;
  let headers: Answer["headers"] = {};
  watch.onStop = () => {
    const error = new Error("stopped");
    sending?.abort(error);
    reject(error);
  };
  return {
    onRequestStart(controller) {
      sending = controller;
      if (watch.failure) watch.onStop?.();
    },
    onResponseStart(_controller, givenStatus, givenHeaders) {
      status = givenStatus;
      headers = givenHeaders;
      // An error before anyone reads is met again by whoever does.
      if (stream && status === 200) events = new Readable({ read() {} }).on("error", () => {});
      if (events) resolve({ status, headers, body: events });
    },
    onResponseData(_controller, part) {
      (events ?? parts).push(part);
      watch.received(part.length);
    },
    onResponseEnd() {
      if (events) events.push(null);
      else resolve({ status, headers, body: Buffer.concat(parts).toString() });
    },
    onResponseError: (_controller, error) => (events ? events.destroy(error) : reject(error)),
  };
}
