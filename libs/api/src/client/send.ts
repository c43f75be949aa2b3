import { parseJson, stringifyJson } from "@plancommit/task/json";
import type { Route } from "../operation.ts";
import { ApiError } from "./api-error.ts";

export interface ClientOptions {
  /** The gateway's address, without `/v1`. */
  readonly url: string;
  readonly token: string;
  /** How often a call that is safe to repeat is tried again. The default, 6, spans about ten seconds. */
  readonly retries?: number;
  readonly fetch?: typeof fetch;
}

export interface CallOptions {
  readonly signal?: AbortSignal;
  /** Hears of each failure that is about to be retried. */
  readonly onRetry?: (error: ApiError) => void;
}

type Fields = Readonly<Record<string, unknown>>;

export async function send(client: ClientOptions, route: Route, request: Fields, call?: CallOptions): Promise<unknown> {
  const response = await open(client, route, request, call);
  return parseJson(await response.text().catch((error) => unreachable(client, call, error)));
}

/** Resolves once a successful answer has begun. */
export async function open(
  client: ClientOptions,
  route: Route,
  request: Fields,
  call?: CallOptions,
): Promise<Response> {
  const { path, headers, body } = encode(route, request);
  headers.set("authorization", `Bearer ${client.token}`);
  const url = `${client.url.replace(/\/$/, "")}/v1${path}`;
  const init = { method: route.method, headers, body, signal: call?.signal };
  const response = await (client.fetch ?? fetch)(url, init).catch((error) => unreachable(client, call, error));
  if (!response.ok) throw await errorOf(client, response);
  const expected = headers.get("accept") ?? "";
  if (response.headers.get("content-type")?.startsWith(expected)) return response;
  await response.body?.cancel();
  throw new ApiError({ status: response.status, code: "not_found", detail: `${client.url} is not a gateway.` });
}

export async function withRetries<T>(
  client: ClientOptions,
  call: CallOptions | undefined,
  attempt: () => Promise<T>,
): Promise<T> {
  for (let failures = 0; ; failures++) {
    try {
      return await attempt();
    } catch (error) {
      if (failures >= (client.retries ?? 6)) throw error;
      await backOff(error, failures, call);
    }
  }
}

/** Waits before another try, or throws the error if no other try can help. */
export async function backOff(error: unknown, failures: number, call: CallOptions = {}): Promise<void> {
  if (!(error instanceof ApiError && error.retryable)) throw error;
  call.onRetry?.(error);
  call.signal?.throwIfAborted();
  // The spread only adds, so that no try comes before `Retry-After`.
  const delayMs = Math.max(error.retryAfterMs, Math.min(3750, 150 * 2 ** failures)) * (1 + Math.random() / 1.5);
  await new Promise<void>((resolve) => {
    const timer = setTimeout(wake, delayMs);
    call.signal?.addEventListener("abort", wake);
    function wake(): void {
      clearTimeout(timer);
      call.signal?.removeEventListener("abort", wake);
      resolve();
    }
  });
}

export function unreachable({ url }: ClientOptions, call: CallOptions | undefined, cause?: unknown): never {
  call?.signal?.throwIfAborted();
  throw new ApiError({ status: 0, code: "gateway_unavailable", detail: `No answer came from ${url}.` }, { cause });
}

function encode(route: Route, request: Fields): { path: string; headers: Headers; body: string | undefined } {
  const headers = new Headers({ accept: route.stream ? "text/event-stream" : "application/json" });
  const query = new URLSearchParams();
  const body: Record<string, unknown> = {};
  let path = route.path;
  for (const [name, value] of Object.entries(request)) {
    if (value === undefined) continue;
    if (path.includes(`{${name}}`)) path = path.replace(`{${name}}`, segmentOf(name, String(value)));
    else if (route.method !== "POST" || route.query?.includes(name)) query.set(name, String(value));
    // The body may stand in for a header, and unlike one it can hold any text.
    else body[name] = value;
  }
  if (route.method === "POST") headers.set("content-type", "application/json");
  return {
    path: query.size > 0 ? `${path}?${query}` : path,
    headers,
    body: route.method === "POST" ? stringifyJson(body) : undefined,
  };
}

async function errorOf({ url }: ClientOptions, response: Response): Promise<ApiError> {
  const { status, headers } = response;
  const retryAfterMs = 1000 * Number(headers.get("retry-after")) || 0;
  const text = await response.text().catch(() => "");
  if (text && headers.get("content-type")?.startsWith("application/problem+json")) {
    return new ApiError(JSON.parse(text), { retryAfterMs });
  }
  return new ApiError({ status, code: "gateway_unavailable", detail: `${url} answered ${status}.` }, { retryAfterMs });
}

/** However they are escaped, `fetch` takes these for steps along the path, and would reach something else. */
function segmentOf(name: string, value: string): string {
  if (value !== "." && value !== "..") return encodeURIComponent(value);
  const detail = `The ${name} "${value}" cannot stand in a URL. Use gRPC for it.`;
  throw new ApiError({ status: 400, code: "request_malformed", detail });
}
