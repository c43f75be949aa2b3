import type { Operation } from "@plancommit/api/operation";
import { Fault, isJsonObject, type JsonObject } from "@plancommit/task";
import type { Limits } from "@plancommit/workflow/operator/limits";
import type { FastifyRequest } from "fastify";
import { z } from "zod";
import { isCloudEvent, readEvent, submissionIn, unquote } from "../cloud-event.ts";
import { readJson } from "../request.ts";

/** Gathers an operation's fields from the body, the query, the headers and the path. The later of these wins. */
export function createReader(operation: Operation, limits: Limits): (request: FastifyRequest) => object {
  const inHeaders = Object.entries({
    ...operation.headers,
    ...(operation.stream?.position && { after: "last-event-id" }),
  });
  const takesEvents = "origin" in operation.request.shape;
  const typed = new Set(
    Object.entries(operation.request.shape).flatMap(([name, field]) => (isSpelledOut(field) ? name : [])),
  );

  function readBody({ headers, body }: FastifyRequest): JsonObject {
    const bytes = body instanceof Buffer ? body : Buffer.alloc(0);
    if (takesEvents && isCloudEvent(headers)) return submissionIn(readEvent(headers, bytes, limits), limits);
    const value = bytes.length === 0 ? {} : readJson(bytes, limits);
    if (!isJsonObject(value)) throw new Fault("request_invalid", "The body must be a JSON object.");
    return value;
  }

  return (request) => {
    const fields: Record<string, unknown> = { ...readBody(request) };
    const set = (name: string, value: unknown) => {
      if (value !== "")
        fields[name] = typed.has(name) && /^(-?\d+(\.\d+)?|true|false)$/.test(String(value)) ? fromText(value) : value;
    };
    for (const [name, value] of Object.entries(request.query as object)) set(name, value);
    for (const [name, header] of inHeaders) {
      const value = request.headers[header];
      if (typeof value === "string") set(name, unquote(value));
    }
    return Object.assign(fields, request.params);
  };
}

/** Whether a field is a number or a boolean, which a URL can only spell out. */
function isSpelledOut(field: unknown): boolean {
  if (field instanceof z.ZodOptional || field instanceof z.ZodDefault) return isSpelledOut(field.unwrap());
  return field instanceof z.ZodNumber || field instanceof z.ZodBoolean;
}

function fromText(value: unknown): number | boolean {
  return value === "true" || value === "false" ? value === "true" : Number(value);
}
