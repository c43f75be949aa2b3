import { hash, timingSafeEqual } from "node:crypto";
import { isIPv6 } from "node:net";
import { promisify } from "node:util";
import { Server, ServerCredentials, type ServerUnaryCall, type sendUnaryData, status } from "@grpc/grpc-js";
import { ExactNumber, messageOfError, nestsDeeperThan, parseJson, stringifyJson } from "@plancommit/task";
import { z } from "zod";
import { CALL, type ToolAnswer, type ToolCall } from "./kinds/grpc-method.ts";

export interface ToolContext {
  /** The same for every attempt at one call. A tool that is declared `idempotent` must act on a key only once. */
  readonly key: string;
  readonly traceparent: string | undefined;
  /** Aborts when the executor stops waiting. */
  readonly signal: AbortSignal;
}

export interface ToolDefinition<Args extends z.ZodType = z.ZodType, Result extends z.ZodType = z.ZodType> {
  readonly args: Args;
  readonly result?: Result;
  run(args: z.output<Args>, context: ToolContext): z.input<Result> | Promise<z.input<Result>>;
}

export interface ServeOptions {
  /** Default: 127.0.0.1. Any address that others can reach needs a token. */
  readonly host?: string;
  /** Default: any free port. */
  readonly port?: number;
  /** Callers must send it as `Authorization: Bearer`. */
  readonly token?: string | undefined;
  /** A private key and its certificate chain, in PEM. */
  readonly tls?: { readonly key: Buffer; readonly cert: Buffer };
}

export interface ToolServer {
  /** The `url` for the operator's file. */
  readonly url: string;
  /** Lets calls under way finish. */
  close(): Promise<void>;
}

/** Says that the tool did nothing, so the call fails. After any other error, its outcome is unknown. */
export class Refusal extends Error {
  override readonly name = "Refusal";
}

type Incoming = ServerUnaryCall<ToolCall, ToolAnswer>;
type Reply = ToolAnswer | { readonly code: status; readonly details: string };

const LOOPBACK = new Set(["127.0.0.1", "::1", "localhost"]);
const MAX_REQUEST_BYTES = 64 * 1024 * 1024;
const MAX_DEPTH = 128;
/** Details travel in a header, whose size is limited. */
const MAX_DETAILS_LENGTH = 500;

/** Serves functions as `plancommit.v1.ToolService`, for tools of kind `grpc`. */
export async function serveTools(
  tools: Readonly<Record<string, ToolDefinition>>,
  { host = "127.0.0.1", port = 0, token, tls }: ServeOptions = {},
): Promise<ToolServer> {
  if (!token && !LOOPBACK.has(host)) throw new Error(`Anyone who reaches ${host} could call these tools. Set a token.`);
  const server = new Server({ "grpc.max_receive_message_length": MAX_REQUEST_BYTES });
  const call = async (incoming: Incoming, respond: sendUnaryData<ToolAnswer>) => {
    const reply = await answer(tools, token, incoming).catch(replyToError);
    if ("code" in reply)
      respond({ code: reply.code, details: reply.details.slice(0, MAX_DETAILS_LENGTH).toWellFormed() });
    else respond(null, reply);
  };
  server.addService({ call: CALL }, { call });

  const address = isIPv6(host) ? `[${host}]` : host;
  const credentials = tls
    ? ServerCredentials.createSsl(null, [{ private_key: tls.key, cert_chain: tls.cert }])
    : ServerCredentials.createInsecure();
  const bound = await promisify(server.bindAsync.bind(server))(`${address}:${port}`, credentials);
  return {
    url: `${tls ? "https" : "http"}://${address}:${bound}`,
    close: () => promisify(server.tryShutdown.bind(server))(),
  };
}

/** Gives `run` the types of its schemas. */
export function defineTool<Args extends z.ZodType, Result extends z.ZodType = z.ZodUnknown>(
  tool: ToolDefinition<Args, Result>,
): ToolDefinition<Args, Result> {
  return tool;
}

async function answer(
  tools: Readonly<Record<string, ToolDefinition>>,
  token: string | undefined,
  incoming: Incoming,
): Promise<Reply> {
  const header = (name: string) => incoming.metadata.get(name)[0]?.toString();
  if (token && !timingSafeEqual(digest(header("authorization") ?? ""), digest(`Bearer ${token}`))) {
    return { code: status.UNAUTHENTICATED, details: "The token is missing or wrong." };
  }
  const { tool: name, argsJson, idempotencyKey: key } = incoming.request;
  const tool = Object.hasOwn(tools, name) ? tools[name] : undefined;
  if (!tool) return { code: status.UNIMPLEMENTED, details: `This server has no tool ${name}.` };
  const args = await z.string().transform(readArguments).pipe(tool.args).safeParseAsync(argsJson);
  if (!args.success) return { code: status.INVALID_ARGUMENT, details: z.prettifyError(args.error) };

  const cancel = new AbortController();
  incoming.once("cancelled", () => cancel.abort());
  const returned = await tool.run(args.data, { key, traceparent: header("traceparent"), signal: cancel.signal });
  const result = await (tool.result ?? z.unknown()).safeParseAsync(returned);
  if (result.success) return { resultJson: writeResult(result.data ?? null) };
  return { code: status.INTERNAL, details: `It ran, but its result is invalid: ${z.prettifyError(result.error)}` };
}

function readArguments(json: string, context: z.RefinementCtx): unknown {
  try {
    if (!nestsDeeperThan(json, MAX_DEPTH)) return parseJson(json);
    context.addIssue(`The arguments nest deeper than the limit of ${MAX_DEPTH} levels.`);
  } catch {
    context.addIssue("The arguments are not JSON.");
  }
  return z.NEVER;
}

/** A bigint is written as its digits. */
function writeResult(result: unknown): string {
  const exact = (_key: string, value: unknown) =>
    typeof value === "bigint" ? new ExactNumber(`${value}`).toJSON() : value;
  return stringifyJson(JSON.parse(JSON.stringify(result, exact)));
}

function replyToError(error: unknown): Reply {
  return {
    code: error instanceof Refusal ? status.FAILED_PRECONDITION : status.UNKNOWN,
    details: messageOfError(error),
  };
}

function digest(text: string): Buffer {
  return hash("sha256", text, "buffer");
}
