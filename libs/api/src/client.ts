import { follow } from "./client/follow.ts";
import { type CallOptions, type ClientOptions, send, withRetries } from "./client/send.ts";
import { ROUTES } from "./gen/routes.ts";
import type { Route } from "./operation.ts";
import type { OperationName, RequestOf, ResponseOf, StreamName } from "./operations.ts";
import type { Review } from "./review.ts";
import type { Task } from "./task.ts";

export { ApiError } from "./client/api-error.ts";
export type { CallOptions, ClientOptions };

type Arguments<N extends OperationName> =
  Record<string, never> extends RequestOf<N>
    ? [request?: RequestOf<N>, options?: CallOptions]
    : [request: RequestOf<N>, options?: CallOptions];

/** A method for each operation. Reads are retried, and streams resume by themselves. */
type Methods = {
  readonly [N in OperationName]: (
    ...args: Arguments<N>
  ) => N extends StreamName ? AsyncGenerator<ResponseOf<N>, void> : Promise<ResponseOf<N>>;
};

export interface Client extends Methods {
  /** Submits under an idempotency key, a random one unless it is given, so that trying again is safe. */
  submit(request: RequestOf<"submitTask">, options?: CallOptions): Promise<Task>;
  /** Waits, however long, until the task ends or needs a person. With `until: "ended"`, it waits for people too. */
  wait(id: string, options?: CallOptions & { readonly until?: "settled" | "ended" }): Promise<Task>;
  /** The front of the queue, again each time that it changes. */
  followQueue(request?: RequestOf<"streamReviews">, options?: CallOptions): AsyncGenerator<QueueFront, void>;
}

export interface QueueFront {
  readonly reviews: readonly Review[];
  readonly more: boolean;
}

/** It needs only `fetch`, and imports the schemas as types alone, so that it loads quickly and runs in a browser. */
export function createClient(client: ClientOptions): Client {
  const entries = Object.entries<Route>(ROUTES).map(([name, route]) => [name, methodFor(client, route)]);
  const methods: Methods = Object.fromEntries(entries);
  return {
    ...methods,

    submit(request, options) {
      const keyed = { ...request, idempotency_key: request.idempotency_key ?? randomKey() };
      return withRetries(client, options, () => methods.submitTask(keyed, options));
    },

    async wait(id, options) {
      for (;;) {
        const task = await methods.getTask({ id, wait: "25s" }, options);
        if (task.ended_at) return task;
        if (task.status === "queued" || task.status === "running") continue;
        if (options?.until !== "ended") return task;
        for await (const _event of methods.streamEvents({ id, after: task.seq }, options));
      }
    },

    async *followQueue(request, options) {
      let reviews: Review[] = [];
      for await (const { order, changed, more } of methods.streamReviews(request, options)) {
        const known = new Map([...reviews, ...changed].map((review) => [review.id, review]));
        reviews = order.flatMap((id) => known.get(id) ?? []);
        yield { reviews, more };
      }
    },
  };
}

function methodFor(client: ClientOptions, route: Route) {
  return (request: Record<string, unknown> = {}, options?: CallOptions) => {
    if (route.stream) return follow(client, route, request, options);
    const attempt = () => send(client, route, request, options);
    return route.method === "GET" ? withRetries(client, options, attempt) : attempt();
  };
}

// A page served over plain HTTP has no `randomUUID`.
function randomKey(): string {
  return crypto.getRandomValues(new Uint32Array(4)).join("-");
}
