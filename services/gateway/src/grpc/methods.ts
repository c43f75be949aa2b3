import { once } from "node:events";
import { type DescMethod, fromBinary, toBinary } from "@bufbuild/protobuf";
import {
  type handleServerStreamingCall,
  type handleUnaryCall,
  Metadata,
  type Server,
  type ServerUnaryCall,
  type ServerWritableStream,
  type StatusObject,
  status,
} from "@grpc/grpc-js";
import { Gateway as GatewayService } from "@plancommit/api/gen/plancommit/v1/gateway_pb";
import type { Operation } from "@plancommit/api/operation";
import { OPERATIONS, type OperationName } from "@plancommit/api/operations";
import { Fault } from "@plancommit/task";
import { unquote } from "../cloud-event.ts";
import type { Dispatch, Incoming } from "../dispatch.ts";
import type { Gateway } from "../gateway.ts";
import { problemOf } from "../problem.ts";
import { tooLarge } from "../request.ts";
import { fromMessage, toMessage } from "./messages.ts";

type GrpcCall = ServerUnaryCall<Buffer, Buffer> | ServerWritableStream<Buffer, Buffer>;

const STATUS: Readonly<Record<number, status>> = {
  401: status.UNAUTHENTICATED,
  403: status.PERMISSION_DENIED,
  404: status.NOT_FOUND,
  409: status.FAILED_PRECONDITION,
  413: status.RESOURCE_EXHAUSTED,
  429: status.RESOURCE_EXHAUSTED,
  500: status.INTERNAL,
  503: status.UNAVAILABLE,
};
/** The details travel percent-encoded in a trailer, and many clients take only 8 KiB of those. */
const MAX_DETAILS = 800;

const asIs = (bytes: Buffer) => bytes;

/** Messages are decoded in the handler, so that a bad one is refused like any other bad request. */
export function addMethods(server: Server, { host, operator: { limits } }: Gateway, dispatch: Dispatch): void {
  function read(method: DescMethod, { request, metadata }: GrpcCall): object {
    if (request.length > limits.body_bytes) throw tooLarge(limits);
    const fields: Record<string, unknown> = fromMessage(method.input, decode(method, request), limits);
    const { headers = {} }: Operation = OPERATIONS[nameOf(method)];
    for (const [field, header] of Object.entries(headers)) {
      for (const value of metadata.get(header)) fields[field] ??= unquote(String(value));
    }
    return fields;
  }

  function incomingOf(method: DescMethod, call: GrpcCall, left: AbortController): Incoming {
    const authorization = call.metadata.get("authorization")[0]?.toString();
    return { via: "grpc", authorization, signal: left.signal, read: () => read(method, call) };
  }

  function statusOf(error: unknown): StatusObject {
    const problem = problemOf(error, host.log);
    const metadata = new Metadata();
    metadata.set("plancommit-code", problem.code);
    const details = problem.detail.slice(0, MAX_DETAILS).toWellFormed();
    return { code: STATUS[problem.status] ?? status.INVALID_ARGUMENT, details, metadata };
  }

  const unary =
    (method: DescMethod): handleUnaryCall<Buffer, Buffer> =>
    async (call, respond) => {
      const left = new AbortController();
      const abort = () => left.abort();
      call.on("cancelled", abort);
      try {
        respond(null, encode(method, await dispatch.call(nameOf(method), incomingOf(method, call, left))));
      } catch (error) {
        respond(statusOf(error));
      }
      // A call that has been answered is cancelled too, and an abort is costly.
      call.off("cancelled", abort);
    };

  const streaming =
    (method: DescMethod): handleServerStreamingCall<Buffer, Buffer> =>
    async (call) => {
      const left = new AbortController();
      call.on("cancelled", () => left.abort());
      try {
        for await (const item of await dispatch.stream(nameOf(method), incomingOf(method, call, left))) {
          if (!call.write(encode(method, item))) await once(call, "drain", { signal: left.signal });
        }
        call.end();
      } catch (error) {
        if (!left.signal.aborted) call.emit("error", statusOf(error));
      }
    };

  for (const method of GatewayService.methods) {
    const path = `/${GatewayService.typeName}/${method.name}`;
    if (method.methodKind === "unary") server.register(path, unary(method), asIs, asIs, "unary");
    else server.register(path, streaming(method), asIs, asIs, "serverStream");
  }
}

function nameOf({ localName }: DescMethod): OperationName {
  return localName as OperationName;
}

function decode({ input }: DescMethod, bytes: Buffer) {
  try {
    return fromBinary(input, bytes);
  } catch {
    throw new Fault("request_malformed", `The message is not a ${input.typeName}.`);
  }
}

function encode({ output }: DescMethod, response: object): Buffer {
  return Buffer.from(toBinary(output, toMessage(output, response)));
}
