import { type AddressInfo, isIPv6 } from "node:net";
import { Fault, messageOfError } from "@plancommit/task";
import { type FastifyInstance, type FastifyReply, fastify } from "fastify";
import type { Gateway, Listener } from "../gateway.ts";
import { problemOf } from "../problem.ts";
import { tooLarge } from "../request.ts";
import { serveConsole } from "./console.ts";
import { addOperations } from "./routes.ts";

const CLOSE_MS = 5000;

/** Resolves to the server's URL. */
export async function serveHttp(gateway: Gateway, { address, port, tls, dispatch }: Listener): Promise<string> {
  const { host } = gateway;
  const app = createApp(gateway, tls);
  addOperations(app, gateway, dispatch);
  app.get("/healthz", async () => ({ status: "ok" }));
  app.get("/readyz", async (_request, reply) => {
    const problems = await host.problems();
    return reply.code(problems.length === 0 ? 200 : 503).send({ ready: problems.length === 0, problems });
  });
  app.setNotFoundHandler(serveConsole);

  await app.listen({ host: address, port, backlog: 4096 }).catch((error) => {
    throw new Fault("config_invalid", `HTTP cannot be served on port ${port}: ${messageOfError(error)}`);
  });
  host.onStop(async () => {
    const cutOff = setTimeout(() => app.server.closeAllConnections(), CLOSE_MS);
    await app.close();
    clearTimeout(cutOff);
  });
  const name = isIPv6(address) ? `[${address}]` : address;
  return `${tls ? "https" : "http"}://${name}:${(app.server.address() as AddressInfo).port}`;
}

function createApp({ host, operator: { limits } }: Gateway, tls: Listener["tls"]): FastifyInstance {
  function sendProblem(error: unknown, _request: unknown, reply: FastifyReply): void {
    const problem = problemOf(isRefusal(error) ? faultOf(error) : error, host.log);
    if (problem.status === 503 || problem.status === 429) reply.header("retry-after", "1");
    if (problem.status === 401) reply.header("www-authenticate", "Bearer");
    reply.code(problem.status).type("application/problem+json").send(JSON.stringify(problem));
  }

  function faultOf({ statusCode, message }: Refusal): Fault {
    if (statusCode === 413) return tooLarge(limits);
    return new Fault(statusCode === 415 ? "media_type_unsupported" : "request_malformed", message);
  }

  const app = fastify({
    https: tls ?? null,
    bodyLimit: limits.body_bytes,
    // This bounds the time to receive a request, not the time to answer it.
    requestTimeout: 60_000,
    return503OnClosing: false,
    exposeHeadRoutes: false,
    routerOptions: { maxParamLength: 4096 },
    frameworkErrors: sendProblem,
  });
  // Whatever its stated type, a body is read later as exact JSON. No cookie signs anyone in, so a form can forge nothing.
  app.removeAllContentTypeParsers();
  app.addContentTypeParser("*", { parseAs: "buffer" }, (_request, body, done) => done(null, body));
  app.setErrorHandler(sendProblem);
  return app;
}

type Refusal = Error & { readonly statusCode: number };

/** Fastify's own objections to a request. */
function isRefusal(error: unknown): error is Refusal {
  return error instanceof Error && "statusCode" in error && Number(error.statusCode) < 500;
}
