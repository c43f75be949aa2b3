import { label } from "@plancommit/api/fields";
import { Fault, isJsonObject, type Json, type JsonObject } from "@plancommit/task";
import type { Limits } from "@plancommit/workflow/operator/limits";
import { z } from "zod";
import { checkRequest, readJson } from "./request.ts";

const attribute = z.string().min(1);

const CloudEvent = z
  .object({
    specversion: z.literal("1.0"),
    id: label(),
    source: label(1024),
    type: attribute,
    subject: attribute.nullish(),
    time: attribute
      .toUpperCase()
      .pipe(z.iso.datetime({ offset: true }).regex(/T\d\d:\d\d:\d\d/))
      .nullish(),
    dataschema: attribute.nullish(),
    datacontenttype: attribute.regex(/^[\w!#$&^.+-]+\/[\w!#$&^.+-]+\s*(;|$)/, "expected a media type").nullish(),
    traceparent: z.string().nullish(),
    data: z.custom<Json>().optional(),
    data_base64: z.base64().nullish(),
  })
  .catchall(z.union([z.string(), z.int32(), z.boolean(), z.null()]))
  .refine((event) => Object.keys(event).every((name) => /^([a-z\d]+|data_base64)$/.test(name)), {
    error: "the name of an attribute may hold only lower-case letters and digits",
  })
  .refine(({ data, data_base64 }) => !(data && data_base64), { error: "data and data_base64 exclude each other" });

export type Headers = Readonly<Record<string, string | string[] | undefined>>;

export function isCloudEvent(headers: Headers): boolean {
  return headers["ce-specversion"] !== undefined || contentTypeOf(headers).startsWith("application/cloudevents");
}

/** Gives an event of either mode, unchecked, in the JSON format. The names of the headers are in lower case. */
export function readEvent(headers: Headers, body: Uint8Array, limits: Limits): JsonObject {
  const type = contentTypeOf(headers);
  const isStructured = type.startsWith("application/cloudevents");
  if (isStructured && !/^application\/cloudevents\+json\s*(;|$)/.test(type)) {
    throw new Fault("media_type_unsupported", "Send one event at a time, as application/cloudevents+json.");
  }
  if (!isStructured && headers["ce-specversion"] !== undefined) {
    return { ...attributesIn(headers), data_base64: Buffer.from(body).toString("base64") };
  }
  const event = readJson(body, limits);
  if (!isJsonObject(event)) throw new Fault("request_malformed", "A CloudEvent is a JSON object.");
  return event;
}

/** The submission that an event carries, still to be checked as one. */
export function submissionIn(event: JsonObject, limits: Limits): JsonObject {
  const { source, id, traceparent, data, data_base64 } = checkRequest(CloudEvent, event, ["event"]);
  const body = data_base64 ? readJson(Buffer.from(data_base64, "base64"), limits) : data;
  if (!isJsonObject(body))
    throw new Fault("request_invalid", "event.data: expected an object with workflow and input.");
  return { ...body, origin: { source, id }, ...(traceparent && { traceparent }) };
}

function attributesIn(headers: Headers): JsonObject {
  try {
    const own = Object.entries(headers).filter(([name]) => name.startsWith("ce-"));
    return Object.fromEntries(own.map(([name, value]) => [name.slice(3), decodeURIComponent(unquote(String(value)))]));
  } catch {
    throw new Fault("request_malformed", "A ce- header is not percent-encoded UTF-8.");
  }
}

/** A header's value may be a quoted string. */
export function unquote(value: string): string {
  return /^".*"$/.test(value) ? value.slice(1, -1).replace(/\\(.)/g, "$1") : value;
}

function contentTypeOf(headers: Headers): string {
  return String(headers["content-type"] ?? "").toLowerCase();
}
