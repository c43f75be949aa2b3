import { once } from "node:events";
import { type AddressInfo, connect, createServer, type Socket } from "node:net";
import { create, type DescMethod, fromBinary, toBinary } from "@bufbuild/protobuf";
import { type ChannelCredentials, Client, credentials, Metadata } from "@grpc/grpc-js";
import { createClient } from "@plancommit/api/client";
import type { RequestOf } from "@plancommit/api/operations";
import { decide } from "@plancommit/runtime/decide";
import { startHost } from "@plancommit/runtime/host";
import { createLog } from "@plancommit/runtime/log";
import { createWorkflowStore } from "@plancommit/store/workflows";
import type { Draft, EventData } from "@plancommit/task";
import { freshDatabase, freshNats } from "@plancommit/testkit/servers";
import { createCatalog } from "@plancommit/workflow/catalog";
import { parseOperator } from "@plancommit/workflow/operator";
import { afterAll } from "vitest";
import { start } from "./service.ts";

export const ADMIN_TOKEN = "an-admin-token-for-these-tests";
export const DIGEST = "d".repeat(64);
const TOOLS = "tools: { pay: { kind: http, url: 'http://127.0.0.1:9/pay' } }\n";

export const SUPPORT = `name: support
input:
  text: { type: string }
  lang: { type: string, default: en }
  order: { type: integer, optional: true }
intents:
  refund:
    description: Pay money back.
    examples: [refund 20]
    params:
      amount: { type: number }
    steps:
      - { id: pay, tool: pay, args: { amount: params.amount } }
    reply: Done.
`;

export const sourceOf = (text: string) => ({ file: "workflows/support.yaml", text });
export const ticket = (text = "hello") => ({ workflow: "support", input: { text } });

const closers: (() => unknown)[] = [];
afterAll(() => Promise.all(closers.map((close) => close())));

/** Gateways alone on real servers. A test plays the other services, by appending their events. */
export async function startBench(operatorText = "") {
  const [databaseUrl, nats] = await Promise.all([freshDatabase(), freshNats()]);
  const another = (options: { operator?: string; databaseUrl?: string; natsUrl?: string } = {}) =>
    startGateway(options.databaseUrl ?? databaseUrl, options.natsUrl ?? nats.url, options.operator ?? operatorText);
  const gateway = await another();
  const admin = gateway.as(ADMIN_TOKEN);
  await admin.deploy({ sources: [sourceOf(SUPPORT)] });
  const append = (id: string, ...drafts: Draft[]) => decide(gateway.host, "reviewer", id, () => drafts);

  async function login(name: string, grant: Omit<RequestOf<"createToken">, "name">) {
    const { secret } = await admin.createToken({ name, ...grant });
    return { ...gateway.as(secret), secret };
  }
  return { ...gateway, databaseUrl, nats, another, admin, append, login };
}

async function startGateway(databaseUrl: string, natsUrl: string, operatorText: string) {
  const host = await startHost({ databaseUrl, natsUrl, log: createLog("silent") });
  closers.push(host.stop);
  const { httpUrl: url, grpcPort } = await start(host, {
    operator: parseOperator(TOOLS + operatorText),
    workflows: createCatalog(createWorkflowStore(host.database).source),
    settings: { httpPort: 0, grpcPort: 0, adminToken: ADMIN_TOKEN },
  });
  const send = (path: string, body?: string | Uint8Array<ArrayBuffer>, headers?: Record<string, string>) =>
    fetch(url + path, {
      method: body ? "POST" : "GET",
      body,
      headers: { authorization: `Bearer ${ADMIN_TOKEN}`, ...headers },
    });
  return { host, url, grpcPort, send, as: (token: string) => createClient({ url, token, retries: 0 }) };
}

export function reviewed(review: Partial<EventData<"plan.reviewed">> = {}): Draft[] {
  const plan = {
    analysis: "A refund.",
    actions: [{ intent: "refund", params: { amount: 400 } }],
    alternatives: [],
    confidence: 1,
  };
  const call = { action: 0, step: "pay", tool: "pay", target: "t", idempotent: false, args: { amount: 400 } };
  const findings = [{ verdict: "human" as const, code: "irreversible", reason: "It cannot be undone." }];
  return [
    { type: "plan.proposed", data: { plan, source: "model" } },
    {
      type: "plan.reviewed",
      data: { verdict: "human", findings, calls: [{ ...call, effect: "irreversible" }], digest: DIGEST, ...review },
    },
  ];
}

export function grpcClient(port: number, token: string, security: ChannelCredentials = credentials.createInsecure()) {
  const client = new Client(`localhost:${port}`, security);
  closers.push(() => client.close());
  const metadata = new Metadata();
  metadata.set("authorization", `Bearer ${token}`);
  const codec = ({ parent, name, input, output }: DescMethod, request: object) =>
    [
      `/${parent.typeName}/${name}`,
      (fields: object) => Buffer.from(toBinary(input, create(input, { ...fields }))),
      (bytes: Buffer) => fromBinary(output, bytes),
      request,
      metadata,
    ] as const;
  return {
    client,
    call: (method: DescMethod, request = {}) =>
      new Promise((resolve, reject) =>
        client.makeUnaryRequest(...codec(method, request), (error, response) =>
          error ? reject(error) : resolve(response),
        ),
      ),
    stream: (method: DescMethod, request = {}) => client.makeServerStreamRequest(...codec(method, request)),
  };
}

/** Stands between a gateway and a server, so that a test can cut that one gateway off. */
export async function startRelay(target: string) {
  const url = new URL(target);
  const port = Number(url.port);
  const sockets = new Set<Socket>();
  let isUp = true;
  const server = createServer((near) => {
    if (!isUp) return void near.destroy();
    const far = connect(port, url.hostname);
    for (const socket of [near, far]) sockets.add(socket.on("error", () => {}));
    near.pipe(far).pipe(near);
  });
  await once(server.listen(0, "127.0.0.1").unref(), "listening");
  url.port = String((server.address() as AddressInfo).port);
  function setUp(up: boolean): void {
    isUp = up;
    if (!up) for (const socket of sockets) socket.destroy();
  }
  return { url: url.href, setUp };
}

export async function collect<T>(items: AsyncIterable<T>): Promise<T[]> {
  const all: T[] = [];
  for await (const item of items) all.push(item);
  return all;
}
