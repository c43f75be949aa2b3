// Runs docker-compose.yml without Docker: its commands, logins and health checks, and its NATS configuration.
import { execFile, spawn } from "node:child_process";
import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { join, resolve } from "node:path";
import { text } from "node:stream/consumers";
import { promisify } from "node:util";
import { jetstream, jetstreamManager } from "@nats-io/jetstream";
import { connect, type NatsConnection } from "@nats-io/transport-node";
import pg from "pg";
import { afterAll, beforeAll, expect, inject, onTestFinished, test } from "vitest";
import { parse } from "yaml";
import { serveHelpdesk } from "../examples/ticket-routing/helpdesk.ts";
import { freePort } from "../libs/local/src/ports.ts";
import { findNats } from "../libs/local/src/programs.mjs";
import { SERVICES } from "../libs/task/src/index.ts";
import { planReply, startScriptedModel } from "../libs/testkit/src/scripted-model.ts";
import { builtCommand, freshFolder } from "../libs/testkit/src/servers.ts";
import { until } from "../libs/testkit/src/until.ts";

const { root, postgresUrl } = inject("run");
const run = promisify(execFile);
const example = await readFile(join(root, ".env.example"), "utf8");
const composeText = await readFile(join(root, "docker-compose.yml"), "utf8");

// Each secret begins as a number does, which NATS would misread without quotes.
const dotEnv = Object.fromEntries(
  Array.from(example.matchAll(/^(\w+)=(.*)$/gm), ([, name, value]) => [
    name,
    value || `12e4${randomBytes(22).toString("hex")}`,
  ]),
);
const compose = parse(
  composeText.replace(/\$\{(\w+)(?::\?[^}]*)?\}/g, (_, name) => dotEnv[name]),
  { merge: true },
);
const cwd = resolve(root, compose["x-project"].source);

const command = await builtCommand();

const running = new Map();
const cleanUps = [];
const environments = {};
let telemetry = "";
let natsAddress: string;
let upstream: NatsConnection;
let database: pg.Client;

beforeAll(async () => {
  natsAddress = await startNats();
  const hosts = { nats: natsAddress, postgres: await startPostgres(), collector: await startCollector() };
  const model = await startScriptedModel(() => planReply("report_fault", { system: "网络" }));
  const helpdesk = await serveHelpdesk(0);
  cleanUps.push(model.close, helpdesk.close);

  for (const name of ["migrate", ...SERVICES]) {
    environments[name] = { OPENAI_BASE_URL: model.url, HELPDESK_URL: helpdesk.url, ...(await onLoopback(name, hosts)) };
  }
  await run(command, compose.services.migrate.command, { env: environments.migrate });
  for (const name of SERVICES) start(name, command, compose.services[name].command, environments[name]);
  for (const name of SERVICES) await becomesHealthy(name);
  // As `docker compose exec gateway plancommit deploy` would.
  await run(command, ["deploy"], { cwd, env: { ...environments.gateway, PLANCOMMIT_URL: gatewayUrl() } });

  upstream = await connectAs("upstream");
  database = new pg.Client(environments.audit.DATABASE_URL);
  await database.connect();
  cleanUps.push(
    () => upstream.close(),
    () => database.end(),
  );
});

afterAll(async () => {
  await Promise.all([...running.keys()].map((name) => stop(name, "SIGKILL")));
  await Promise.all(cleanUps.map((cleanUp) => cleanUp()));
});

test("no secret has a default, and ports are published on loopback only", () => {
  const secrets = Object.keys(dotEnv).filter((name) => /PASSWORD|TOKEN/.test(name));
  const ports = Object.values(compose.services).flatMap((service) => service.ports ?? []);

  expect(secrets.filter((name) => !example.includes(`${name}=\n`) || !composeText.includes(`{${name}:?`))).toEqual([]);
  expect(ports.filter((port) => !port.startsWith("127.0.0.1:"))).toEqual([]);
});

test("upstream's tasks are committed, announced, audited, traced and erased, and NATS refuses nothing", async () => {
  const events = await readOwnEvents();

  await Promise.all([submit("t-1"), submit("t-2", { priority: "bulk" })]);
  await until(() => events.filter(({ status }) => status === "committed").length === 2);

  const audited = await until(async () => {
    const { rows } = await database.query("select task_id, submitter, via from audit.tasks where status = 'committed'");
    return rows.length === 2 && rows;
  });
  expect(audited).toMatchObject(Array(2).fill({ submitter: "upstream", via: "nats" }));
  const metrics = await fetch(`http://127.0.0.1:${environments.audit.OTEL_EXPORTER_PROMETHEUS_PORT}/metrics`);
  expect(await metrics.text()).toContain("plancommit_queue_depth");

  await erase(audited[0].task_id);
  await untilAnEventIsDeleted();

  // A drain sends the last spans and checkpoint, and gives up the gateway's consumer.
  expect(await Promise.all(SERVICES.map((name) => stop(name, "SIGTERM")))).toEqual(SERVICES.map(() => 0));
  expect(SERVICES.filter((name) => !telemetry.includes(`plancommit-${name}`))).toEqual([]);
  expect(running.get("nats").log).not.toMatch(/violation/i);
});

test.each([
  ["upstream", "plancommit.tasks.submit.billing"],
  ["upstream", "plancommit.work.tool-executor"],
  ["upstream", "plancommit.events.committed.helpdesk.upstream"],
  ["upstream", "plancommit.notices"],
  ["upstream", "$JS.API.CONSUMER.CREATE.PLANCOMMIT_EVENTS.upstream"],
  ["upstream", "$JS.API.CONSUMER.CREATE.PLANCOMMIT_EVENTS.upstream.plancommit.events.*.*.billing"],
  ["upstream", "$JS.API.STREAM.MSG.GET.PLANCOMMIT_EVENTS"],
  ["planner", "plancommit.tasks.submit.upstream"],
  ["planner", "plancommit.checkpoints"],
  ["planner", "$JS.API.CONSUMER.MSG.NEXT.PLANCOMMIT_TOOL_EXECUTOR.tool-executor"],
  ["gateway", "$JS.API.STREAM.PURGE.PLANCOMMIT_EVENTS"],
])("%s cannot publish to %s", async (login, subject) => {
  const connection = await connectAs(login);
  onTestFinished(() => connection.close());

  await expect(connection.request(subject, "{}")).rejects.toThrow(/Permissions Violation for Publish/);
});

test.each(["plancommit.events.*.*.billing", "plancommit.events.>", "plancommit.tasks.submit.*", "_INBOX_gateway.>"])(
  "upstream cannot read %s",
  async (subject) => {
    const first = upstream.subscribe(subject)[Symbol.asyncIterator]().next();

    await expect(first).rejects.toThrow(/Permissions Violation for Subscription/);
  },
);

test("NATS lets nobody in without a login", async () => {
  await expect(connect({ servers: natsAddress })).rejects.toThrow(/Authorization Violation/);
});

async function startNats() {
  const { environment, volumes } = compose.services.nats;
  const [port, monitor] = [await freePort(), await freePort()];
  const here = ["-a", "127.0.0.1", "-p", `${port}`, "-m", `${monitor}`, "-sd", await freshFolder()];
  start("nats", findNats(), ["-c", resolve(root, volumes[0].split(":")[0]), ...here], environment);
  await printed("nats", "Server is ready");
  return `127.0.0.1:${port}`;
}

async function startPostgres() {
  const superuser = new pg.Client(postgresUrl);
  await superuser.connect();
  for (const statement of compose.configs["first-start"].content.trim().split("\n")) await superuser.query(statement);
  await superuser.end();
  return new URL(postgresUrl).host;
}

async function startCollector() {
  const server = createServer(async (request, response) => {
    const body = await text(request);
    if (request.url === "/v1/traces") telemetry += body;
    response.end();
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  cleanUps.push(() => server.close());
  return `127.0.0.1:${server.address().port}`;
}

/** A service's own environment, with the addresses and the volume that a container would have given it. */
async function onLoopback(name, hosts) {
  const given = Object.entries(compose.services[name].environment).map(([key, value]) => [
    key,
    `${value}`.replace(/\b(nats|postgres|collector):\d+/, (_, host) => hosts[host]),
  ]);
  return {
    ...Object.fromEntries(given),
    PATH: process.env.PATH,
    PLANCOMMIT_HOST: "127.0.0.1",
    PLANCOMMIT_HEALTH_PORT: `${await freePort()}`,
    PLANCOMMIT_HTTP_PORT: `${await freePort()}`,
    PLANCOMMIT_GRPC_PORT: `${await freePort()}`,
    PLANCOMMIT_DATA_DIR: await freshFolder(),
    OTEL_EXPORTER_PROMETHEUS_HOST: "127.0.0.1",
    OTEL_EXPORTER_PROMETHEUS_PORT: `${await freePort()}`,
  };
}

async function becomesHealthy(name) {
  const [, program, ...args] = compose.services[name].healthcheck.test;
  await printed(name, '"serving"');
  await until(() => run(program, args, { env: environments[name] }));
}

function start(name, program, args, env) {
  const child = spawn(program, args, { cwd, env });
  const started = { child, log: "", exited: once(child, "close") };
  for (const stream of [child.stdout, child.stderr]) stream.on("data", (chunk) => (started.log += chunk));
  running.set(name, started);
}

async function printed(name, line) {
  const started = running.get(name);
  await until(() => started.log.includes(line) || started.child.exitCode !== null);
  expect(started.log).toContain(line);
}

async function stop(name, signal) {
  const { child, exited } = running.get(name);
  child.kill(signal);
  return (await exited)[0];
}

function gatewayUrl() {
  return `http://127.0.0.1:${environments.gateway.PLANCOMMIT_HTTP_PORT}`;
}

async function erase(id) {
  const headers = { authorization: `Bearer ${dotEnv.PLANCOMMIT_ADMIN_TOKEN}` };
  const response = await fetch(`${gatewayUrl()}/v1/tasks/${id}/erase`, { method: "POST", headers });
  expect(response.status).toBe(200);
}

function connectAs(user) {
  const pass = dotEnv[`NATS_${user.toUpperCase()}_PASSWORD`];
  return connect({ servers: natsAddress, user, pass, inboxPrefix: `_INBOX_${user}`, reconnect: false });
}

function submit(id, options) {
  const data = { workflow: "helpdesk", input: { text: "三楼的网络又断了", employee: "wang.fang" }, ...options };
  const event = { specversion: "1.0", type: "ticket", source: "intranet", id, data };
  return jetstream(upstream).publish("plancommit.tasks.submit.upstream", JSON.stringify(event));
}

async function readOwnEvents() {
  const manager = await jetstreamManager(upstream, { checkAPI: false });
  const config = { durable_name: "upstream", filter_subject: "plancommit.events.*.*.upstream", ack_policy: "explicit" };
  await manager.consumers.add("PLANCOMMIT_EVENTS", config);
  const consumer = await jetstream(upstream).consumers.get("PLANCOMMIT_EVENTS", "upstream");
  const events = [];
  const messages = await consumer.consume({
    callback(message) {
      events.push(message.json().data);
      message.ack();
    },
  });
  onTestFinished(() => messages.close());
  return events;
}

async function untilAnEventIsDeleted() {
  const connection = await connectAs("audit");
  onTestFinished(() => connection.close());
  const { streams } = await jetstreamManager(connection, { checkAPI: false });
  await until(() => streams.info("PLANCOMMIT_EVENTS").then(({ state }) => state.messages < state.last_seq));
}
