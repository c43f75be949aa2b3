import { Readable } from "node:stream";
import OpenAI from "openai";
import { type Dispatcher, Pool } from "undici";
import type { Watch } from "./watch.ts";

export interface Exchange {
  /** JSON text. */
  readonly body: string;
  readonly headers: Readonly<Record<string, string>>;
  readonly stream: boolean;
  readonly watch: Watch;
}

const CONNECT_MS = 5000;

/**
 * The `openai` client on a pool of undici's. Its own `Headers`, `fetch` and signals cost several times the rest of
 * a call, its time-out ends when the headers arrive, and it adds whatever `OPENAI_*` says to every request.
 */
export class LeanClient extends OpenAI {
  readonly #pool: Pool;
  readonly #path: string;

  constructor(baseURL: string) {
    super({ baseURL, apiKey: "sent with each exchange", maxRetries: 0, logLevel: "off" });
    const { origin, pathname, search } = new URL(baseURL);
    this.#pool = new Pool(origin, { connect: { timeout: CONNECT_MS }, headersTimeout: 0, bodyTimeout: 0 });
    this.#path = `${pathname.replace(/\/+$/, "")}/chat/completions${search}`;
  }

  /** Gives the parsed body, or a stream of parsed events. It throws the package's errors. */
  complete(exchange: Exchange): Promise<unknown> {
    return this.request({ method: "post", path: this.#path, body: exchange, stream: exchange.stream });
  }

  override async buildRequest({ path, body }: Parameters<OpenAI["buildRequest"]>[0]) {
    return { req: { body } as Awaited<ReturnType<OpenAI["buildRequest"]>>["req"], url: path, timeout: 0 };
  }

  override fetchWithTimeout(_url: unknown, init: unknown): Promise<Response> {
    const exchange = (init as { body: Exchange }).body;
    return new Promise((resolve, reject) => {
      const request = { method: "POST", path: this.#path, headers: exchange.headers, body: exchange.body };
      this.#pool.dispatch(request, receiver(exchange, resolve, reject));
    });
  }
}

/** Gives a whole reply once it has ended, and a stream as soon as it begins. */
function receiver(
  { stream, watch }: Exchange,
  resolve: (response: Response) => void,
  reject: (error: Error) => void,
): Dispatcher.DispatchHandler {
  const parts: Buffer[] = [];
  let sending: Dispatcher.DispatchController | undefined;
  let events: Readable | undefined;
  let response: Response;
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
    onResponseStart(_controller, status, headers) {
      // An error before anyone reads is met again by whoever does.
      if (stream && status === 200) events = new Readable({ read() {} }).on("error", () => {});
      response = leanResponse(status, headers, events, parts);
      if (events) resolve(response);
    },
    onResponseData(_controller, part) {
      (events ?? parts).push(part);
      watch.received(part.length);
    },
    onResponseEnd: () => (events ? events.push(null) : resolve(response)),
    onResponseError: (_controller, error) => (events ? events.destroy(error) : reject(error)),
  };
}

/** As much of a `Response` as the package reads. */
function leanResponse(
  status: number,
  headers: Record<string, unknown>,
  body: Readable | undefined,
  parts: Buffer[],
): Response {
  const text = async () => Buffer.concat(parts).toString();
  const response: unknown = {
    status,
    ok: status >= 200 && status < 300,
    headers: { get: (name: string) => headers[name]?.toString() ?? null, entries: () => [] },
    body,
    text,
    json: () => text().then(JSON.parse),
  };
  return response as Response;
}
