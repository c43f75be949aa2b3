import type { Workflow } from "@plancommit/api/workflow";
import { type Shape, shapeOf } from "@plancommit/reply/shape";
import { messageOfError } from "@plancommit/task/fault";
import { isJsonObject, type Json, type JsonObject, parseJson } from "@plancommit/task/json";
import { Stop } from "./exit.ts";

/** Fields from the command line. Each value is a JSON object, or `key=value` typed by the schema. */
export async function readFields(option: string, values: readonly string[], schema: JsonObject): Promise<JsonObject> {
  const entries: [string, Json][] = [];
  for (const text of values) {
    const object = text.trimStart().startsWith("{") && readJsonOption(option, text);
    if (isJsonObject(object)) entries.push(...Object.entries(object));
    else entries.push(await readPair(option, text, shapeOf(schema)));
  }
  return Object.fromEntries(entries);
}

export function readJsonOption(option: string, text: string): Json {
  try {
    return parseJson(text);
  } catch (error) {
    throw new Stop("usage", `${option} is not JSON: ${messageOfError(error)}. Put it in single quotes.`);
  }
}

/** The field that plain words go in: the one text that is still to be given. */
export function textFieldOf({ name, input }: Workflow, given: JsonObject): string {
  const shape = shapeOf(input);
  const fields = [...shape.properties.keys()];
  const open = fields.filter(
    (field) => !Object.hasOwn(given, field) && shape.properties.get(field)?.types.includes("string"),
  );
  const required = open.filter((field) => shape.required.includes(field));
  const usual = open.filter((field) => field === "text" || field === "message");
  const [field, another] = [usual, required, open].find(({ length }) => length > 0) ?? [];
  if (field && !another) return field;
  throw new Stop(
    "usage",
    `It is not clear where ${name} takes the text. Use --input key=value; it has: ${fields.join(", ")}.`,
  );
}

async function readPair(option: string, text: string, { properties }: Shape): Promise<[string, Json]> {
  const [, name, written = ""] = /^([^=]+)=(.*)$/s.exec(text) ?? [];
  if (!name) throw new Stop("usage", `${option} takes key=value or a JSON object.`);
  const shape = properties.get(name);
  if (!shape)
    throw new Stop("usage", `There is no field "${name}". Choose from: ${[...properties.keys()].join(", ")}.`);
  const { readCell } = await import("./records/cell.ts");
  const cell = readCell(written, shape, { decimal: "point" });
  if (!cell.ok) throw new Stop("usage", `${option} ${name}: ${cell.reason}`);
  return [name, cell.value];
}
