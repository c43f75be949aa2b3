import { isIPv6 } from "node:net";
import { promisify } from "node:util";
import { toBinary } from "@bufbuild/protobuf";
import { FileDescriptorProtoSchema } from "@bufbuild/protobuf/wkt";
import { Server, ServerCredentials } from "@grpc/grpc-js";
import { ReflectionService } from "@grpc/reflection";
import { Health } from "@plancommit/api/gen/health/v1/health_pb";
import { Gateway as GatewayService } from "@plancommit/api/gen/plancommit/v1/gateway_pb";
import type { Host } from "@plancommit/runtime/host";
import { Fault, messageOfError } from "@plancommit/task";
import { HealthImplementation } from "grpc-health-check";
import type { Gateway, Listener } from "../gateway.ts";
import { addMethods } from "./methods.ts";

const CLOSE_MS = 2000;

/** Resolves to the server's port. */
export async function serveGrpc(gateway: Gateway, { address, port, tls, dispatch }: Listener): Promise<number> {
  const { host, operator } = gateway;
  // Up to twice the limit, the refusal is ours and names the setting.
  const server = new Server({ "grpc.max_receive_message_length": 2 * operator.limits.body_bytes });
  addMethods(server, gateway, dispatch);
  addHealth(server, host);
  addReflection(server);

  const credentials = tls
    ? ServerCredentials.createSsl(null, [{ cert_chain: tls.cert, private_key: tls.key }])
    : ServerCredentials.createInsecure();
  const target = `${isIPv6(address) ? `[${address}]` : address}:${port}`;
  const bound = await promisify(server.bindAsync.bind(server))(target, credentials).catch((error) => {
    throw new Fault("config_invalid", `gRPC cannot be served on port ${port}: ${messageOfError(error)}`);
  });
  host.onStop(async () => {
    const cutOff = setTimeout(() => server.forceShutdown(), CLOSE_MS);
    await promisify(server.tryShutdown.bind(server))();
    clearTimeout(cutOff);
  });
  return bound;
}

function addHealth(server: Server, host: Host): void {
  const health = new HealthImplementation();
  let wasReady: boolean | undefined;
  function report(ready: boolean): void {
    if (ready === wasReady) return;
    wasReady = ready;
    for (const service of ["", GatewayService.typeName]) health.setStatus(service, ready ? "SERVING" : "NOT_SERVING");
  }
  report(false);
  health.addToServer(server);
  host.every("report health over gRPC", 1000, async () =>
    report((await host.problems()).length === 0 && !host.draining.aborted),
  );
  host.draining.addEventListener("abort", () => report(false));
}

/** The library wants definitions as proto-loader makes them, but reads only their files' descriptors. */
function addReflection(server: Server): void {
  const files = [...GatewayService.file.dependencies, GatewayService.file, Health.file];
  const fileDescriptorProtos = files.map(({ proto }) => Buffer.from(toBinary(FileDescriptorProtoSchema, proto)));
  const format = "Protocol Buffer 3 EnumDescriptorProto";
  new ReflectionService({ files: { format, type: {}, fileDescriptorProtos } }).addToServer(server);
}
