import type { DescFile, DescMessage } from "@bufbuild/protobuf";
import type { Operations } from "../operation.ts";
import { createComponents, type Schema } from "./json-schema.ts";

const HEADER = `syntax = "proto3";

package plancommit.v1;

import "google/protobuf/timestamp.proto";

// Send a token as the metadata \`authorization: Bearer TOKEN\`. An error's stable code is in the trailer \`plancommit-code\`.
// Fields that end in \`_json\` hold JSON text, since google.protobuf.Struct would round a number beyond 2^53.`;

/** Fields keep the numbers that they have in the published file, and the number of a removed one is never used again. */
export function protoFile(operations: Operations, published: Pick<DescFile, "messages">): string {
  const { convert, named } = createComponents();
  const messages: Record<string, Schema> = {};
  const rpcs = Object.entries(operations).flatMap(([name, { summary, request, response, stream }]) => {
    const rpc = pascalCase(name);
    const answer = convert(response);
    messages[`${rpc}Request`] = convert(request);
    if (!answer.$ref) messages[`${rpc}Response`] = answer;
    const returned = `${stream ? "stream " : ""}${nameIn(answer) ?? `${rpc}Response`}`;
    return [`// ${summary}`, `rpc ${rpc}(${rpc}Request) returns (${returned});`];
  });
  const blocks = Object.entries({ ...messages, ...named }).map(([name, schema]) =>
    message(name, schema, published.messages).join("\n"),
  );
  return `${HEADER}\n${[block("service Gateway", rpcs).join("\n"), ...blocks].join("\n\n")}\n`;
}

function message(name: string, schema: Schema, published: readonly DescMessage[]): string[] {
  const before = published.find((each) => each.name === name);
  const numbers = new Map(before?.fields.map((field) => [field.name, field.number]));
  const reserved = before?.proto.reservedRange.map(({ start }) => start) ?? [];
  let last = Math.max(0, ...numbers.values(), ...reserved);

  const others: Record<string, Schema> = schema.additionalProperties
    ? { rest: { type: "object", description: "Every other field." } }
    : {};
  const lines = Object.entries<Schema>({ ...schema.properties, ...others }).flatMap(([key, declared]) => {
    const value = withoutNull(declared);
    const item = value.items ?? value;
    const type = typeOf(key, item);
    const field = type ? key : `${key}_json`;
    const number = numbers.get(field) ?? ++last;
    numbers.delete(field);
    // In a request, a zero or a false that was never set must not pass for an answer.
    const mayBeUnset =
      value !== declared || !schema.required?.includes(key) || (name.endsWith("Request") && type !== "string");
    const isScalar = !type || /^(string|bool|int\d+|double)$/.test(type);
    const label = value.items && type ? "repeated " : isScalar && mayBeUnset ? "optional " : "";
    return [
      ...(item.properties
        ? message(pascalCase(key), { ...item, description: undefined }, before?.nestedMessages ?? [])
        : []),
      ...commentOn({ ...item, ...declared }),
      `${label}${type ?? "string"} ${field} = ${number};`,
    ];
  });
  const retired = [...reserved, ...numbers.values()].map((number) => `reserved ${number};`);
  return [...commentOn(schema), ...block(`message ${name}`, [...retired, ...lines])];
}

/** Nothing for a value of free form. */
function typeOf(key: string, schema: Schema): string | undefined {
  const { type, format, properties, additionalProperties: values } = schema;
  if (schema.$ref) return nameIn(schema);
  if (properties) return pascalCase(key);
  if (typeof values === "object" && values.type === "string") return "map<string, string>";
  if (type === "string") return format === "date-time" ? "google.protobuf.Timestamp" : "string";
  if (type === "integer") return format === "int64" ? "int64" : "int32";
  return type === "number" ? "double" : type === "boolean" ? "bool" : undefined;
}

function withoutNull(schema: Schema): Schema {
  if (Array.isArray(schema.type)) return { ...schema, type: schema.type[0] };
  const [only, ...more] = schema.anyOf?.filter(({ type }) => type !== "null") ?? [];
  return only && more.length === 0 ? only : schema;
}

function commentOn({ description, enum: values }: Schema): string[] {
  return [description, values && `One of: ${values.join(", ")}.`].flatMap((text) => (text ? `// ${text}` : []));
}

function block(head: string, lines: readonly string[]): string[] {
  return lines.length === 0 ? [`${head} {}`] : [`${head} {`, ...lines.map((line) => `  ${line}`), "}"];
}

function nameIn({ $ref }: Schema): string | undefined {
  return $ref?.split("/").at(-1);
}

function pascalCase(name: string): string {
  return name.replace(/(?:^|_)(.)/g, (_match, letter: string) => letter.toUpperCase());
}
