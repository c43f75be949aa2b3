// PlanCommit on default settings. Variants: all (one process) and split (one per service) over HTTP; and, in one
// process, grpc, nats and sessions (HTTP, five tasks to a session).
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { appendFileSync, cpSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import pg from "pg";
import { GRPC_PORT, NATS_PORT, ORIGIN, submitters, TOKEN } from "../lib/plancommit-clients.mjs";
import { PG_URL } from "../lib/ports.mjs";

const SERVICES = ["gateway", "planner", "reviewer", "committer", "tool-executor", "audit"];

export async function start(variant = "all") {
  const { PLANCOMMIT_BIN: bin, WORK: work } = process.env;
  const env = {
    ...process.env,
    DATABASE_URL: PG_URL,
    NATS_URL: `nats://127.0.0.1:${NATS_PORT}`,
    PLANCOMMIT_URL: ORIGIN,
    PLANCOMMIT_HTTP_PORT: new URL(ORIGIN).port,
    PLANCOMMIT_GRPC_PORT: String(GRPC_PORT),
    PLANCOMMIT_ADMIN_TOKEN: TOKEN,
    PLANCOMMIT_TOKEN: TOKEN,
    PLANCOMMIT_DATA_DIR: `${work}/data/plancommit`,
  };
  const cwd = `${work}/data/project`;
  cpSync(new URL("../project", import.meta.url), cwd, { recursive: true });
  // The driver checks each output, and over NATS only the event can carry it.
  if (variant === "nats") appendFileSync(`${cwd}/workflows/refund.yaml`, "announce_output: true\n");
  const options = { cwd, env, stdio: ["ignore", "ignore", "inherit"] };
  execFileSync(bin, ["migrate"], options);

  const nats = spawn("nats-server", ["-a", "127.0.0.1", "-p", NATS_PORT, "-js", "-sd", `${work}/data/nats`], {
    stdio: "ignore",
  });
  const children = [
    nats,
    ...(variant === "split" ? SERVICES : ["all"]).map((name) => spawn(bin, ["serve", name], options)),
  ];
  const kill = () => children.map((child) => child.kill("SIGKILL"));
  process.on("exit", kill).on("SIGTERM", () => process.exit(1));
  await untilReady();
  execFileSync(bin, ["deploy"], options);
  const client = await (submitters[variant] ?? submitters.http)();

  return {
    config: { variant },
    submit: client.submit,
    async stop() {
      const auditLagMs = await auditLag();
      await client.close();
      kill();
      await Promise.all(children.map((child) => once(child, "exit")));
      return { auditLagMs };
    },
  };
}

async function untilReady() {
  for (let tries = 0; tries < 150; tries++, await sleep(200)) {
    const response = await fetch(`${ORIGIN}/readyz`).catch(() => undefined);
    if (response?.ok) return;
  }
  throw new Error("plancommit did not become ready");
}

/** The longest time from a task's end to the block that sealed it, which shows whether the audit kept up. */
async function auditLag() {
  const db = new pg.Client(PG_URL);
  await db.connect();
  while ((await db.query("select from plancommit.heads limit 1")).rowCount > 0) await sleep(100);
  const { rows } = await db.query(`
    select max(extract(epoch from block.at - task.status_since)) * 1000 as lag
    from plancommit.blocks block, unnest(task_ids, seqs) seal(task_id, seq)
    join plancommit.audit_tasks task using (task_id, seq)`);
  await db.end();
  return Number(rows[0].lag);
}
