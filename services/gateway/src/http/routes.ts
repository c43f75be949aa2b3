import { setMaxListeners } from "node:events";
import type { Socket } from "node:net";
import type { Operation } from "@plancommit/api/operation";
import { OPERATIONS, type OperationName } from "@plancommit/api/operations";
import type { Task } from "@plancommit/api/task";
import { isSettled, stringifyJson } from "@plancommit/task";
import { onceEach } from "@plancommit/task/once-each";
import type { FastifyInstance, FastifyReply, FastifyRequest } from "fastify";
import type { Dispatch, Incoming } from "../dispatch.ts";
import type { Gateway } from "../gateway.ts";
import { sendEvents } from "./event-stream.ts";
import { createReader } from "./read-request.ts";

type Answer = (request: FastifyRequest, reply: FastifyReply) => Promise<unknown>;

const JSON_HEADERS = { "content-type": "application/json; charset=utf-8", "cache-control": "no-store" };

export function addOperations(app: FastifyInstance, { host, operator }: Gateway, dispatch: Dispatch): void {
  function answerFor(name: OperationName, operation: Operation): Answer {
    const read = createReader(operation, operator.limits);
    return async (request, reply) => {
      const { authorization } = request.headers;
      const incoming: Incoming = {
        via: "http",
        authorization,
        signal: whenLeft(request.socket),
        read: () => read(request),
      };
      if (operation.stream) {
        const items = await dispatch.stream(name, incoming);
        return sendEvents(reply.hijack().raw, items, operation.stream.position, incoming.signal, host.log);
      }
      const response = await dispatch.call(name, incoming);
      if (name === "submitTask") describeAcceptance(request, reply, response as Task);
      reply.headers(JSON_HEADERS);
      return stringifyJson(response);
    };
  }

  const routes = new Map<string, { plain?: Answer; stream?: Answer }>();
  for (const [name, operation] of Object.entries<Operation>(OPERATIONS)) {
    const key = `${operation.method} /v1${operation.path.replace(/\{(\w+)\}/g, ":$1")}`;
    const answer = answerFor(name as OperationName, operation);
    routes.set(key, { ...routes.get(key), [operation.stream ? "stream" : "plain"]: answer });
  }
  for (const [key, { plain, stream }] of routes) {
    const [method = "", url = ""] = key.split(" ");
    // Where a list and a stream share a path, `Accept` chooses.
    const choose = ({ headers }: FastifyRequest) =>
      stream && headers.accept?.includes("text/event-stream") ? stream : (plain ?? stream);
    app.route({ method, url, handler: (request, reply) => choose(request)?.(request, reply) });
  }
}

function describeAcceptance({ query }: FastifyRequest, reply: FastifyReply, { id, status }: Task): void {
  if (!(isSettled(status) && (query as { wait?: string }).wait)) reply.code(202).header("location", `/v1/tasks/${id}`);
}

/** A caller can leave only by closing the connection, so all of its requests share one signal. */
const whenLeft = onceEach((socket: Socket) => {
  const left = new AbortController();
  socket.once("close", () => left.abort());
  setMaxListeners(0, left.signal);
  return left.signal;
});
