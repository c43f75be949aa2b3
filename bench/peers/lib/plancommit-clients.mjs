// The three ways to submit a task and wait for its output.
import { fileURLToPath } from "node:url";
import { Pool } from "undici";

export const ORIGIN = "http://127.0.0.1:26031";
export const NATS_PORT = "26030";
export const GRPC_PORT = 26032;
export const TOKEN = "peerbench-token-for-loopback-use-only";

const TASKS_PER_SESSION = 5;

export const submitters = { http, sessions, grpc, nats };

function http() {
  const gateway = new Pool(ORIGIN);
  return {
    async submit(id, text, session) {
      const response = await gateway.request({
        path: "/v1/tasks?wait=30s",
        method: "POST",
        body: JSON.stringify({ workflow: "refund", input: { text }, session }),
        headers: { "content-type": "application/json", authorization: `Bearer ${TOKEN}`, "idempotency-key": id },
      });
      if (response.statusCode !== 200)
        throw new Error(`gateway answered ${response.statusCode}: ${await response.body.text()}`);
      return (await response.body.json()).output;
    },
    close: () => gateway.close(),
  };
}

/** As in a conversation, a session's next task is sent when its last one has been answered. */
function sessions() {
  const { submit, close } = http();
  const idle = [];
  return {
    async submit(id, text) {
      const session = idle.pop() ?? { name: id, tasks: 0 };
      const output = await submit(id, text, session.name);
      if (++session.tasks < TASKS_PER_SESSION) idle.push(session);
      return output;
    },
    close,
  };
}

async function grpc() {
  const [{ credentials, loadPackageDefinition, Metadata }, { load }] = await Promise.all([
    import("@grpc/grpc-js"),
    import("@grpc/proto-loader"),
  ]);
  const proto = await load(fileURLToPath(new URL("../../../proto/plancommit/v1/gateway.proto", import.meta.url)));
  const gateway = new (loadPackageDefinition(proto).plancommit.v1.Gateway)(
    `127.0.0.1:${GRPC_PORT}`,
    credentials.createInsecure(),
  );
  const metadata = new Metadata();
  metadata.set("authorization", `Bearer ${TOKEN}`);
  return {
    submit: (id, text) =>
      new Promise((resolve, reject) => {
        const request = { workflow: "refund", inputJson: JSON.stringify({ text }), idempotencyKey: id, wait: "30s" };
        gateway.submitTask(request, metadata, (error, task) =>
          error ? reject(error) : resolve(JSON.parse(task.outputJson)),
        );
      }),
    close: () => gateway.close(),
  };
}

async function nats() {
  const [{ connect }, { jetstream }] = await Promise.all([
    import("@nats-io/transport-node"),
    import("@nats-io/jetstream"),
  ]);
  const connection = await connect({ servers: `127.0.0.1:${NATS_PORT}`, noAsyncTraces: true });
  const stream = jetstream(connection);
  const waiting = new Map();
  connection.subscribe("plancommit.events.committed.>", {
    callback(_error, message) {
      const { submission, output } = message.json().data;
      waiting.get(submission.id)?.(output);
      waiting.delete(submission.id);
    },
  });
  return {
    async submit(id, text) {
      const output = new Promise((resolve) => waiting.set(id, resolve));
      const event = {
        specversion: "1.0",
        id,
        source: "bench",
        type: "refund.requested",
        data: { workflow: "refund", input: { text } },
      };
      await stream.publish("plancommit.tasks.submit.bench", JSON.stringify(event));
      return output;
    },
    close: () => connection.close(),
  };
}
