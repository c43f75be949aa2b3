import { existsSync } from "node:fs";
import { readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { ApiError, type Client, createClient } from "@plancommit/api/client";
import type { Role } from "@plancommit/api/operation";
import { Announced } from "@plancommit/api/public-events";
import type { Host } from "@plancommit/runtime/host";
import { SERVICES } from "@plancommit/task";
import type { WorkflowSource } from "@plancommit/workflow/compile";
import type { Operator } from "@plancommit/workflow/operator";
import { endpointsOf } from "@plancommit/workflow/operator/models";
import { checkAgainstHistory } from "../lineage/deploy-gate.ts";
import { serve } from "../serve.ts";
import { createDevLog, mistakeOf, type Report } from "./report.ts";
import type { DevSettings } from "./servers.ts";

type Running = Awaited<ReturnType<typeof start>>;

/** All six services in this process, kept in step with the project's files. */
export function createServices(settings: DevSettings, report: Report) {
  let running: Running | undefined;

  async function stop(): Promise<void> {
    await running?.host.stop();
    running = undefined;
  }

  /** A mistake is reported, and what was running goes on. */
  async function update(operator: Operator, sources: WorkflowSource[] | undefined): Promise<Running | undefined> {
    try {
      if (running?.operator !== operator) {
        const wasRunning = running !== undefined;
        await stop();
        running = await start(operator, settings, report);
        if (wasRunning) report({ event: "restarted" });
      }
      if (sources) await deploy(running.admin, sources, report);
    } catch (error) {
      report(mistakeOf(error));
    }
    return running;
  }

  return { update, stop };
}

/** Nobody else calls this gateway, so there is no consent to ask for, and history can only warn. */
async function deploy(admin: Client, sources: WorkflowSource[], report: Report): Promise<void> {
  const deployed = await admin.deploy({ sources, allow_breaking_input: true });
  for (const workflow of deployed.others) await admin.retire({ workflow });
  report({ event: "deployed", ...deployed });
  const { objection } = await checkAgainstHistory(admin, sources, deployed.releases, true).catch((error: Error) => ({
    objection: error.message,
  }));
  if (objection) report({ event: "warning", message: `${objection} See \`plancommit replay --against history\`.` });
}

async function start(operator: Operator, settings: DevSettings, report: Report) {
  // Production's certificate does not name the loopback address.
  const plain = { ...operator, gateway: { ...operator.gateway, tls: undefined } };
  const { host } = await serve(SERVICES, plain, settings, createDevLog(settings, report));
  try {
    reportTasks(host, report);
    const url = `http://${settings.host}:${settings.httpPort}`;
    const admin = createClient({ url, token: settings.adminToken });
    const [reviewer, consoleToken] = await Promise.all([
      keptToken(admin, url, settings.dataDir, "terminal-reviewer", ["reviewer"]),
      keptToken(admin, url, settings.dataDir, "console-reviewer", ["reviewer", "analyst", "submitter"]),
    ]);
    const model = operator.models.default;
    const planner = model && endpointsOf(model).length > 0 ? model.model : undefined;
    const tokens = { submitter: settings.adminToken, reviewer };
    return { operator, host, admin, url, grpcPort: settings.grpcPort, tokens, consoleToken, planner };
  } catch (error) {
    await host.stop();
    throw error;
  }
}

function reportTasks({ bus }: Host, report: Report): void {
  bus.connection.subscribe("plancommit.events.>", {
    callback(error, message) {
      const event = error ? undefined : Announced.safeParse(message.json()).data;
      if (event) report({ event: "task", ...event.data });
    },
  });
}

/** The same from run to run, so that an open console stays signed in. */
async function keptToken(admin: Client, url: string, dataDir: string, name: string, roles: Role[]): Promise<string> {
  const path = join(dataDir, `${name}.token`);
  const kept = existsSync(path) && (await readFile(path, "utf8"));
  if (kept && (await isValid(url, kept))) return kept;
  const { secret } = await admin.createToken({ name, roles });
  await writeFile(path, secret, { mode: 0o600 });
  return secret;
}

async function isValid(url: string, token: string): Promise<boolean> {
  try {
    await createClient({ url, token }).getCaller();
    return true;
  } catch (error) {
    if (error instanceof ApiError && error.code === "unauthenticated") return false;
    throw error;
  }
}
