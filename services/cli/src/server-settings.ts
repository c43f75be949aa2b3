import path from "node:path";
import { Fault } from "@plancommit/task/fault";
import { z } from "zod";

const port = z.coerce.number().int().min(0).max(65_535);
const required = (example: string) => z.string(`is not set; it looks like ${example}`);

const Environment = z.object({
  DATABASE_URL: required("postgres://user:password@localhost/plancommit"),
  NATS_URL: required("nats://localhost:4222"),
  PLANCOMMIT_ADMIN_TOKEN: z.string().optional(),
  PLANCOMMIT_HOST: z.string().default("127.0.0.1"),
  PLANCOMMIT_HTTP_PORT: port.default(8080),
  PLANCOMMIT_GRPC_PORT: port.default(50_051),
  PLANCOMMIT_HEALTH_PORT: port.optional(),
  PLANCOMMIT_DATA_DIR: z.string().default(".plancommit"),
  PLANCOMMIT_LOG_LEVEL: z.enum(["debug", "info", "warn", "error", "silent"]).default("info"),
});

export type ServerSettings = ReturnType<typeof readServerSettings>;

export function readServerSettings(env: NodeJS.ProcessEnv) {
  const values = read(Environment, env);
  return {
    databaseUrl: values.DATABASE_URL,
    natsUrl: values.NATS_URL,
    adminToken: values.PLANCOMMIT_ADMIN_TOKEN,
    host: values.PLANCOMMIT_HOST,
    httpPort: values.PLANCOMMIT_HTTP_PORT,
    grpcPort: values.PLANCOMMIT_GRPC_PORT,
    healthPort: values.PLANCOMMIT_HEALTH_PORT,
    dataDir: path.resolve(values.PLANCOMMIT_DATA_DIR),
    logLevel: values.PLANCOMMIT_LOG_LEVEL,
  };
}

export function readDatabaseUrl(env: NodeJS.ProcessEnv): string {
  return read(Environment.pick({ DATABASE_URL: true }), env).DATABASE_URL;
}

/** An empty variable counts as unset, as Compose and shells leave them. */
function read<Schema extends z.ZodType>(schema: Schema, env: NodeJS.ProcessEnv): z.output<Schema> {
  const parsed = schema.safeParse(Object.fromEntries(Object.entries(env).filter(([, value]) => value !== "")));
  if (parsed.success) return parsed.data;
  throw new Fault(
    "config_invalid",
    parsed.error.issues.map((issue) => `${issue.path.join()}: ${issue.message}`).join("\n"),
  );
}
