import { rmSync } from "node:fs";
import { rename, writeFile } from "node:fs/promises";
import { OPERATOR_FILE, readText } from "@plancommit/workflow/text-file";
import type { JsonOption } from "../declare/command.ts";
import { createReport } from "../dev/report.ts";
import { startServers } from "../dev/servers.ts";
import { createServices } from "../dev/services.ts";
import { watchProject } from "../dev/watch.ts";
import { type DevFile, devFilePath, runningDev } from "../dev-file.ts";
import { Stop } from "../exit.ts";

/** Runs until a signal, then drains. A second signal ends the process at once, and its servers follow it. */
export async function run({ port, json }: JsonOption & { readonly port?: number }): Promise<void> {
  await readText(OPERATOR_FILE, "config_invalid");
  const other = runningDev(process.env);
  if (other) throw new Stop("refused", `dev is already running here, as process ${other.pid} on ${other.url}.`);

  const stopping = stopSignal();
  const report = createReport(json);
  report({ event: "starting" });
  const servers = await startServers(port);
  const services = createServices(servers.settings, report);
  let isReady = false;
  try {
    for await (const { operator, sources } of watchProject(report, stopping)) {
      const serving = await services.update(operator, sources);
      if (!serving || isReady) continue;
      const { url, grpcPort, tokens, planner } = serving;
      const { databaseUrl, natsUrl } = servers.settings;
      await writeDevFile({ pid: process.pid, url, databaseUrl, natsUrl, tokens });
      report({ event: "ready", url, grpc_port: grpcPort, console: `${url}/#token=${serving.consoleToken}`, planner });
      isReady = true;
    }
  } finally {
    rmSync(devFilePath(process.env), { force: true });
    await services.stop().finally(servers.stop);
  }
  report({ event: "stopped" });
  process.exit();
}

function stopSignal(): AbortSignal {
  const stop = new AbortController();
  let askedAt = Infinity;
  for (const name of ["SIGINT", "SIGTERM", "SIGHUP"]) {
    process.on(name, () => {
      // Under npx, one Ctrl-C arrives twice.
      if (Date.now() - askedAt > 1000) process.exit(130);
      askedAt = Math.min(askedAt, Date.now());
      stop.abort();
    });
  }
  return stop.signal;
}

/** Whole or not at all, since other commands may be looking for it. */
async function writeDevFile(dev: DevFile): Promise<void> {
  const path = devFilePath(process.env);
  await writeFile(`${path}.draft`, JSON.stringify(dev), { mode: 0o600 });
  await rename(`${path}.draft`, path);
}
