import { create, type DescField, type DescMessage, isFieldSet, type Message, ScalarType } from "@bufbuild/protobuf";
import { type Timestamp, TimestampSchema, timestampDate, timestampFromMs } from "@bufbuild/protobuf/wkt";
import { stringifyJson } from "@plancommit/task";
import type { Limits } from "@plancommit/workflow/operator/limits";
import { readJsonText } from "../request.ts";

const JSON_SUFFIX = /_json$/;

/** A message as the request that HTTP would have carried. */
export function fromMessage(schema: DescMessage, message: Message, limits: Limits): Record<string, unknown> {
  const fields: Record<string, unknown> = {};
  for (const field of schema.fields) {
    if (!isFieldSet(message, field)) continue;
    const value = Reflect.get(message, field.localName);
    const convert = (item: unknown) => {
      // `toJSON` gives null for a time out of range, which the request's schema then refuses.
      if (field.message?.typeName === TimestampSchema.typeName) return timestampDate(item as Timestamp).toJSON();
      if (field.message) return fromMessage(field.message, item as Message, limits);
      return typeof item === "bigint" ? Number(item) : item;
    };
    if (JSON_SUFFIX.test(field.name)) fields[keyOf(field)] = readJsonText(value, limits, field.name);
    else fields[field.name] = Array.isArray(value) ? value.map(convert) : convert(value);
  }
  return fields;
}

export function toMessage(schema: DescMessage, response: object): Message {
  const fields: Record<string, unknown> = {};
  for (const field of schema.fields) {
    const value = field.name === "rest_json" ? restOf(schema, response) : Reflect.get(response, keyOf(field));
    if (value === undefined) continue;
    if (JSON_SUFFIX.test(field.name)) fields[field.localName] = stringifyJson(value);
    else if (Array.isArray(value)) fields[field.localName] = value.map((item) => toItem(field, item));
    else if (value !== null) fields[field.localName] = toItem(field, value);
  }
  return create(schema, fields);
}

function toItem({ message, scalar }: DescField, value: unknown): unknown {
  if (message?.typeName === TimestampSchema.typeName) return timestampFromMs(Date.parse(String(value)));
  if (message) return toMessage(message, value as object);
  return scalar === ScalarType.INT64 ? BigInt(value as number) : value;
}

function restOf({ fields }: DescMessage, response: object): object {
  return Object.fromEntries(Object.entries(response).filter(([key]) => !fields.some(({ name }) => name === key)));
}

function keyOf({ name }: DescField): string {
  return name.replace(JSON_SUFFIX, "");
}
