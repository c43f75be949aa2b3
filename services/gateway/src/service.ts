import { readFile } from "node:fs/promises";
import type { Host } from "@plancommit/runtime/host";
import { createWorkflowStore } from "@plancommit/store/workflows";
import { Fault, messageOfError } from "@plancommit/task";
import type { Operator } from "@plancommit/workflow/operator";
import type { Workflows } from "@plancommit/workflow/workflow";
import { createAuthenticate } from "./access/authenticate.ts";
import { createDispatch } from "./dispatch.ts";
import type { Gateway, Listener } from "./gateway.ts";
import { serveGrpc } from "./grpc/server.ts";
import { createHandlers } from "./handlers.ts";
import { serveHttp } from "./http/server.ts";
import { readSubmissions } from "./nats/reader.ts";
import { createSubmit } from "./submit.ts";
import { createWatcher } from "./watcher.ts";

export interface Settings {
  /** The address to listen on. Loopback, unless it is given. */
  readonly host?: string | undefined;
  readonly httpPort: number;
  readonly grpcPort: number;
  readonly adminToken?: string | undefined;
}

interface Resources {
  readonly operator: Operator;
  readonly workflows: Workflows;
  readonly settings: Settings;
}

export async function start(
  host: Host,
  { operator, workflows, settings }: Resources,
): Promise<{ httpUrl: string; grpcPort: number }> {
  const authenticate = createAuthenticate(host, settings.adminToken, operator.gateway.oidc);
  const base = { host, operator, workflows, versions: createWorkflowStore(host.database) };
  const gateway: Gateway = {
    ...base,
    submit: createSubmit(base),
    watcher: createWatcher(host, operator.gateway.max_wait),
  };
  const listener = {
    address: settings.host || "127.0.0.1",
    tls: await readTls(operator),
    dispatch: createDispatch(host, authenticate, createHandlers(gateway)),
  };
  const httpUrl = await serveHttp(gateway, { ...listener, port: settings.httpPort });
  const grpcPort = await serveGrpc(gateway, { ...listener, port: settings.grpcPort });
  readSubmissions(gateway);
  return { httpUrl, grpcPort };
}

async function readTls({ gateway: { tls } }: Operator): Promise<Listener["tls"]> {
  try {
    return tls && { cert: await readFile(tls.cert_file), key: await readFile(tls.key_file) };
  } catch (error) {
    throw new Fault("config_invalid", `A file of gateway.tls cannot be read: ${messageOfError(error)}`);
  }
}
