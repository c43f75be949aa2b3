import type { Operation, Operations } from "../operation.ts";
import { Problem } from "../problem.ts";
import { createComponents, type Schema } from "./json-schema.ts";

type Entry = ReturnType<typeof describe>;

export function openApi(operations: Operations, version: string): object {
  const { convert, named } = createComponents();
  const paths: Record<string, Record<string, Entry>> = {};
  for (const [name, operation] of Object.entries(operations)) {
    const [path, method] = [`/v1${operation.path}`, operation.method.toLowerCase()];
    const entry = describe(name, operation, convert(operation.request), convert(operation.response));
    const sibling = paths[path]?.[method];
    // A list and a stream may share a path.
    if (sibling) Object.assign(sibling.responses[200].content, entry.responses[200].content);
    else paths[path] = { ...paths[path], [method]: entry };
  }
  const problem = {
    description: "A refusal or a failure.",
    content: { "application/problem+json": { schema: convert(Problem) } },
  };
  return {
    openapi: "3.1.0",
    info: { title: "PlanCommit", version, license: { name: "MIT", identifier: "MIT" } },
    security: [{ bearer: [] }],
    paths,
    components: {
      securitySchemes: { bearer: { type: "http", scheme: "bearer" } },
      responses: { Problem: problem },
      schemas: named,
    },
  };
}

function describe(name: string, operation: Operation, request: Schema, response: Schema) {
  const fields = Object.entries(request.properties ?? {}).map(([field, schema]) => ({
    name: operation.headers?.[field] ?? field,
    in: placeOf(field, operation),
    required: request.required?.includes(field) ?? false,
    schema,
  }));
  const inBody = fields.filter((field) => field.in === "body");
  const body = {
    ...request,
    properties: Object.fromEntries(inBody.map((field) => [field.name, field.schema])),
    required: inBody.filter(({ required }) => required).map((field) => field.name),
  };
  const content = { [operation.stream ? "text/event-stream" : "application/json"]: { schema: response } };
  return {
    operationId: name,
    summary: operation.summary,
    description: `Roles: ${[...new Set([...operation.roles, "admin"])].join(", ")}.`,
    parameters: fields.filter((field) => field.in !== "body"),
    requestBody:
      inBody.length > 0
        ? { required: body.required.length > 0, content: { "application/json": { schema: body } } }
        : undefined,
    responses: {
      200: { description: operation.stream ? "The data of each server-sent event." : "Done.", content },
      ...(name === "submitTask" && { 202: { description: "Stored, and not waited for until it settled.", content } }),
      default: { $ref: "#/components/responses/Problem" },
    },
  };
}

function placeOf(field: string, { method, path, query, headers }: Operation): string {
  if (path.includes(`{${field}}`)) return "path";
  if (headers?.[field]) return "header";
  return method !== "POST" || query?.includes(field) ? "query" : "body";
}
