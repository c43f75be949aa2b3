import { Client, connectivityState, credentials, Metadata, type ServiceError, status } from "@grpc/grpc-js";
import { stringifyJson } from "@plancommit/task";
import type { ToolOfKind } from "@plancommit/workflow/operator/tools";
import { headersOf } from "../redact.ts";
import { readResult, tooLarge } from "../result.ts";
import {
  type Failure,
  type Kind,
  NOT_FOUND,
  type Outcome,
  refused,
  succeeded,
  type ToolRequest,
  timedOut,
  unanswered,
  unreachable,
} from "../tool.ts";
import { Connections } from "./connections.ts";
import { CALL } from "./grpc-method.ts";

type GrpcTool = ToolOfKind<"grpc">;

/** The statuses by which tool.proto promises that a call had no effect. */
const REFUSALS: ReadonlySet<status> = new Set([
  status.INVALID_ARGUMENT,
  status.FAILED_PRECONDITION,
  status.OUT_OF_RANGE,
  status.PERMISSION_DENIED,
  status.UNAUTHENTICATED,
  status.UNIMPLEMENTED,
]);
const FRAMING_BYTES = 16;

export function createKind(): Kind<GrpcTool> {
  const clients = new Connections<GrpcTool, Client>((client) => client.close());

  /** UNAVAILABLE can come before or after a request has left, so connecting is a step of its own. */
  async function whenReady(tool: GrpcTool, work: (client: Client, deadline: number) => Promise<Outcome>) {
    const client = clients.get(tool, () => openClient(tool));
    const deadline = Date.now() + tool.timeout;
    return (await connects(client, deadline)) ? work(client, deadline) : unreachable("UNAVAILABLE");
  }

  return {
    call: (tool, request) => whenReady(tool, (client, deadline) => send(client, tool, request, deadline)),
    probe: (tool) => whenReady(tool, async () => succeeded(`${new URL(tool.url).host} accepts gRPC connections.`)),
    close: () => clients.close(),
  };
}

function openClient({ url, max_bytes }: GrpcTool): Client {
  const { protocol, hostname, port } = new URL(url);
  const isSecure = protocol === "https:";
  const address = `${hostname}:${port || (isSecure ? 443 : 80)}`;
  return new Client(address, isSecure ? credentials.createSsl() : credentials.createInsecure(), {
    "grpc.enable_retries": 0,
    "grpc.enable_http_proxy": 0,
    "grpc.service_config_disable_resolution": 1,
    "grpc.use_local_subchannel_pool": 1,
    "grpc.initial_reconnect_backoff_ms": 100,
    "grpc.max_reconnect_backoff_ms": 2000,
    "grpc.max_receive_message_length": max_bytes + FRAMING_BYTES,
  });
}

async function connects(client: Client, deadline: number): Promise<boolean> {
  const channel = client.getChannel();
  for (;;) {
    const state = channel.getConnectivityState(true);
    if (state !== connectivityState.IDLE && state !== connectivityState.CONNECTING) {
      return state === connectivityState.READY;
    }
    const late = await new Promise((resolve) => channel.watchConnectivityState(state, deadline, resolve));
    if (late) return false;
  }
}

function send(client: Client, tool: GrpcTool, request: ToolRequest, deadline: number): Promise<Outcome> {
  const metadata = new Metadata();
  for (const [name, value] of Object.entries(headersOf(tool))) metadata.set(name, value);
  metadata.set("traceparent", request.traceparent);
  const call = { tool: tool.name ?? request.tool, argsJson: stringifyJson(request.args), idempotencyKey: request.key };
  return new Promise((resolve) => {
    const { path, requestSerialize, responseDeserialize } = CALL;
    client.makeUnaryRequest(
      path,
      requestSerialize,
      responseDeserialize,
      call,
      metadata,
      { deadline },
      (error, answer) => resolve(error ? failureOf(error, tool) : readResult(answer?.resultJson ?? "", tool)),
    );
  });
}

function failureOf({ code, details }: ServiceError, tool: GrpcTool): Failure {
  const reason = `The tool answered ${status[code]}: ${details}`;
  if (code === status.DEADLINE_EXCEEDED) return timedOut(tool);
  if (code === status.NOT_FOUND) return refused(NOT_FOUND, reason);
  // grpc-js itself gives these two statuses for an answer that is too large or missing, after the tool has run.
  if (code === status.RESOURCE_EXHAUSTED && /^Received message/.test(details)) return tooLarge(tool);
  const isMiscounted = /^(?:No message|Too many responses) received/.test(details);
  return REFUSALS.has(code) && !isMiscounted ? refused("tool_refused", reason) : unanswered("tool_error", reason);
}
