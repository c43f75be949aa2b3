import { messageOfError } from "@plancommit/task/fault";
import { isJsonObject, type Json, type JsonObject, nestsDeeperThan, parseJson } from "@plancommit/task/json";
import type { FileRecord, RecordOptions } from "../read-records.ts";
import { createFinder, unknownColumn } from "./columns.ts";
import { type Mistake, refuse } from "./mistakes.ts";

const MAX_NESTING = 100;

/** JSON has types of its own, so its values are taken as they are. */
export function readJsonLines(path: string, text: string, options: RecordOptions): FileRecord[] {
  const find = createFinder(options.columns);
  const records: FileRecord[] = [];
  const mistakes: Mistake[] = [];
  for (const [index, written] of text.split("\n").entries()) {
    if (written.trim() === "") continue;
    try {
      records.push({ line: index + 1, values: named(readObject(written), find, options) });
    } catch (error) {
      mistakes.push({ line: index + 1, message: messageOfError(error) });
    }
  }
  return mistakes.length > 0 ? refuse(path, mistakes) : records;
}

function readObject(text: string): JsonObject {
  const rule = "Each line must be one JSON object.";
  if (nestsDeeperThan(text, MAX_NESTING)) throw new Error(`It nests more than ${MAX_NESTING} levels deep.`);
  let value: Json;
  try {
    value = parseJson(text.trim());
  } catch (cause) {
    throw new Error(`${rule} ${messageOfError(cause)}.`, { cause });
  }
  if (!isJsonObject(value)) throw new Error(rule);
  return value;
}

function named(object: JsonObject, find: ReturnType<typeof createFinder>, options: RecordOptions): JsonObject {
  const { columns, others = "refuse", flatten } = options;
  const entries = Object.entries(object).flatMap(([key, value]): [string, Json][] =>
    key === flatten && isJsonObject(value) ? Object.entries(value) : [[key, value]],
  );
  const values = new Map<string, Json>();
  for (const [key, value] of entries) {
    const name = find(key) ?? (others === "keep" ? key : undefined);
    if (name === undefined && others === "refuse") throw new Error(unknownColumn(key, columns));
    if (name === undefined) continue;
    if (values.has(name)) throw new Error(`${name} is given twice.`);
    values.set(name, value);
  }
  return Object.fromEntries(values);
}
