import { Environment, ParseError } from "@marcbachmann/cel-js";
import { digestOf, Effect, Fault, type Json, type JsonObject, jsonObject, messageOfError } from "@plancommit/task";
import { z } from "zod";
import { compileNode } from "../cel/closures.ts";
import { findReads } from "../cel/find-reads.ts";
import { toJson } from "../cel/values.ts";
import { duration } from "../duration.ts";
import { compileSchema } from "../json-schema.ts";
import type { Scope } from "../workflow.ts";
import { rate } from "./models.ts";

/** `{name}` in an HTTP tool's URL. */
export const PLACEHOLDER = /\{([A-Za-z_]\w*)\}/g;
/** The parameter of a `sql` statement that is bound to the call's key, and not to an argument. */
export const KEY_PARAMETER = "idempotency_key";

const MIB = 1024 * 1024;
const count = z.int().positive();
const cel = (...names: string[]) => z.string().superRefine(compiles((source) => compileToolExpression(source, names)));
const jsonSchema = z
  .record(z.string(), z.unknown())
  .transform((schema): JsonObject => jsonObject.parse(schema))
  .superRefine(compiles(compileSchema));

const Verify = z.strictObject({
  tool: z.string().describe("A read tool."),
  args: z
    .record(z.string(), cel("args", "key"))
    .optional()
    .describe("CEL over the call's `args` and `key`. Default: its arguments."),
  found: cel("result", "args", "key")
    .optional()
    .describe("CEL over `result`, `args` and `key`. Default: the result is `true` or a record."),
});

const limits = {
  description: z.string().optional().describe("A note for people. No model sees it."),
  timeout: duration.pipe(count.max(86_400_000)).prefault("30s").describe("How long one attempt may take."),
  retries: z.int().min(0).max(1000).default(12).describe("Further attempts, made only where they are safe."),
  concurrency: count.default(256).describe("Calls under way at once, in each process."),
  rate: rate.optional().describe("Calls begun per second, minute or hour, in each process, such as 20/s."),
  max_bytes: count
    .max(64 * MIB)
    .default(8 * MIB)
    .describe("The largest result."),
};

const common = {
  ...limits,
  effect: Effect.default("irreversible").describe("What a call does to the world."),
  idempotent: z.boolean().default(false).describe("A repeated key has no second effect, so retries are safe."),
  key_ttl: duration.prefault("24h").describe("How long an idempotent tool remembers a key."),
  success: cel("result", "status")
    .optional()
    .describe("CEL over `result` and `status`. False means that the tool declined."),
  verify: z
    .union([z.string(), Verify])
    .transform((verify): z.infer<typeof Verify> => (typeof verify === "string" ? { tool: verify } : verify))
    .optional()
    .describe("A read tool that can find the effect of a call whose answer was lost."),
  args: jsonSchema.optional().describe("JSON Schema of the arguments."),
  result: jsonSchema.optional().describe("JSON Schema of the result."),
};

const webUrl = z.url({ protocol: /^https?$/, error: "expected a URL that begins with http:// or https://" });
const databaseUrl = z.string().regex(/^postgres(ql)?:\/\//, "expected a URL that begins with postgres://");
const remoteName = z.string().optional().describe("The tool's name on the server. Default: its name here.");
const headers = z
  .record(
    z.string().regex(/^[\w.-]+$/, "expected a header's name"),
    z.string().regex(/^[\t -~]*$/, "expected printable ASCII on one line"),
  )
  .default({})
  .describe("Sent with every call. Secrets belong here.");

const HttpTool = z.strictObject({
  kind: z.literal("http"),
  url: webUrl
    .refine((url) => /^https?:\/\/[^/?#{}]+(?:[/?]|$)/i.test(url), "a {name} may stand only in the path or the query")
    .refine((url) => !/[{}]/.test(url.replace(PLACEHOLDER, "")), "expected an argument's name between { and }")
    .describe("Each {name} is filled from the arguments."),
  method: z.enum(["GET", "POST", "PUT", "PATCH", "DELETE"]).default("POST").describe("GET sends a query, others JSON."),
  headers,
  ...common,
});

const GrpcTool = z.strictObject({
  kind: z.literal("grpc"),
  url: webUrl.describe("A server of plancommit.v1.ToolService. https:// means TLS."),
  name: remoteName,
  headers,
  ...common,
});

const McpTool = z
  .strictObject({
    kind: z.literal("mcp"),
    url: webUrl.optional().describe("A server that speaks streamable HTTP."),
    command: z.tuple([z.string()], z.string()).optional().describe("A program that speaks stdio, and its arguments."),
    env: z.record(z.string(), z.string()).default({}).describe("The program's environment, beside PATH and HOME."),
    name: remoteName,
    on_error: z.enum(["doubt", "fail"]).default("doubt").describe("`fail` trusts that an error means no effect."),
    headers,
    ...common,
  })
  .refine(({ url, command }) => (url === undefined) !== (command === undefined), "expected either url or command");

const SqlTool = z.strictObject({
  kind: z.literal("sql"),
  url: databaseUrl.describe("A Postgres database."),
  statement: z.string().min(1).describe("One statement. Each :name is bound to an argument."),
  returns: z.enum(["rows", "row"]).default("rows").describe("`rows` gives {rows, count}; `row` gives the only row."),
  ...common,
});

const ReadSqlTool = z.strictObject({
  kind: z.literal("read_sql"),
  url: databaseUrl.describe("A Postgres database, with a login that can only read."),
  tables: z
    .array(z.string().regex(/^[^.]+(?:\.[^.]+)?$/, "expected table or schema.table"))
    .min(1)
    .describe("The tables and views that a query may read. The default schema is public."),
  functions: z.array(z.string()).default([]).describe("Functions to allow beside the built-in list."),
  max_rows: count.max(1_000_000).default(1000).describe("Rows past this many are cut off."),
  ...common,
  effect: z.literal("read").default("read"),
});

export const ToolConfig = z.discriminatedUnion("kind", [HttpTool, GrpcTool, McpTool, SqlTool, ReadSqlTool]);
export type ToolConfig = z.infer<typeof ToolConfig>;
export type ToolOfKind<Kind extends ToolConfig["kind"]> = Extract<ToolConfig, { kind: Kind }>;

export const ToolsSection = z
  .record(z.string(), ToolConfig)
  .superRefine((tools, context) => {
    for (const [name, { verify }] of Object.entries(tools)) {
      if (!verify || tools[verify.tool]?.effect === "read") continue;
      const message = `${verify.tool} must be a tool in this file with effect: read`;
      context.addIssue({ code: "custom", path: [name, "verify"], message });
    }
  })
  .default({})
  .describe("Everything that a workflow can call, by name.");

/** The arguments without which a call cannot be put together. */
export function requiredArgs(tool: ToolConfig): string[] {
  switch (tool.kind) {
    case "http":
      return [...new Set(Array.from(tool.url.matchAll(PLACEHOLDER), ([, name = ""]) => name))];
    case "sql":
      return numberParameters(tool.statement).names.filter((name) => name !== KEY_PARAMETER);
    case "read_sql":
      return ["sql"];
    case "grpc":
    case "mcp":
      return [];
  }
}

const targets = new WeakMap<ToolConfig, string>();

/** Where a tool points and what it does. Secrets and limits are left out, so that changing one voids no approval. */
export function targetOf(tool: ToolConfig): string {
  let target = targets.get(tool);
  if (target === undefined) {
    target = digestOf([tool.kind, withoutPassword(tool.url ?? ""), operationOf(tool)]).slice(0, 16);
    targets.set(tool, target);
  }
  return target;
}

function operationOf(tool: ToolConfig): unknown {
  switch (tool.kind) {
    case "http":
      return tool.method;
    case "grpc":
      return tool.name;
    case "mcp":
      return [tool.command, tool.name];
    case "sql":
      return tool.statement;
    case "read_sql":
      return [tool.tables.toSorted(), tool.functions.toSorted()];
  }
}

function withoutPassword(url: string): string {
  return url.replace(/^(\w+:\/\/[^:/@]*):[^/]*@/, "$1@").replace(/([?&]password=)[^&]*/, "$1");
}

// Strings, quoted names, comments and casts are matched first, so that a colon inside one is left alone.
const SQL_TOKEN =
  /\b[eE]'(?:[^'\\]|\\.|'')*'|'[^']*'|"[^"]*"|--[^\n]*|\/\*.*?\*\/|(\$\w*\$).*?\1|::|(?<!\w):([A-Za-z_]\w*)/gs;

/** Turns each `:name` into `$n`, and lists the names in that order. */
export function numberParameters(statement: string): { readonly text: string; readonly names: string[] } {
  const names: string[] = [];
  const text = statement.replace(SQL_TOKEN, (token, _tag, name: string | undefined) => {
    if (name === undefined) return token;
    return `$${names.includes(name) ? names.indexOf(name) + 1 : names.push(name)}`;
  });
  return { text, names };
}

/** The CEL of workflows, over these names and nothing of a task. It throws on a mistake. */
export function compileToolExpression(source: string, names: readonly string[]): (values: JsonObject) => Json {
  const { ast } = new Environment({ enableOptionalTypes: true }).parse(source);
  const mistakes: string[] = [];
  const code = compileNode(ast, { locals: names, mistakes });
  if (findReads(ast).length > 0 || mistakes[0]?.startsWith("Unknown name")) {
    throw new Error(`This expression sees only ${names.join(", ")}.`);
  }
  if (mistakes[0]) throw new Error(mistakes[0]);
  return (values) => {
    const run = { scope: {} as Scope, zone: "UTC", locals: names.map((name) => values[name] ?? null), cost: 0 };
    try {
      return toJson(code(run), run);
    } catch (error) {
      throw new Fault("expression_failed", `Cannot evaluate \`${source}\`: ${messageOfError(error)}.`);
    }
  };
}

function compiles<T>(compile: (value: T) => unknown) {
  return (value: T, context: z.RefinementCtx) => {
    try {
      compile(value);
    } catch (error) {
      context.addIssue({
        code: "custom",
        message: error instanceof ParseError ? error.summary : messageOfError(error),
      });
    }
  };
}
