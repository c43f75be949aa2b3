import { stat } from "node:fs/promises";
import { messageOfError } from "@plancommit/task/fault";
import type { JsonObject } from "@plancommit/task/json";
import { readText } from "@plancommit/workflow/text-file";
import { Stop } from "./exit.ts";
import type { Spelling } from "./records/cell.ts";
import { readJsonLines } from "./records/json-lines.ts";
import { readTable } from "./records/table.ts";

export interface FileRecord {
  readonly line: number;
  /** By the names in `columns`. An empty cell is left out. */
  readonly values: JsonObject;
}

export interface RecordOptions extends Spelling {
  /** The JSON Schema of each known column, by which its cells are converted. The caller validates the values. */
  readonly columns: JsonObject;
  /** The columns that a table's header must have. */
  readonly required?: readonly string[];
  /** What becomes of other columns. They are refused unless this says otherwise, and kept as text. */
  readonly others?: "refuse" | "ignore" | "keep";
  /** In JSON Lines, the key of an object whose fields count as the record's own. */
  readonly flatten?: string | undefined;
}

const MAX_MIB = 128;

/** The records of a table or a JSON Lines file, as people save them. Mistakes are thrown together, with their lines. */
export async function readRecords(path: string, options: RecordOptions): Promise<FileRecord[]> {
  const text = (await readFileText(path)).replace(/\r\n?/g, "\n");
  const isJson = /\.(jsonl?|ndjson)$/i.test(path) || /^\s*\{/.test(text);
  const records =
    text.trim() === "" ? [] : isJson ? readJsonLines(path, text, options) : readTable(path, text, options);
  if (records.length === 0) throw new Stop("usage", `${path} holds no rows.`);
  return records;
}

async function readFileText(path: string): Promise<string> {
  try {
    if (/\.(xlsx?|ods|numbers)$/i.test(path)) throw new Error(`${path} is a workbook. Save it as "CSV UTF-8".`);
    if ((await stat(path)).size > MAX_MIB * 2 ** 20) throw new Error(`${path} is over ${MAX_MIB} MiB. Split it.`);
    return await readText(path, "input_invalid");
  } catch (cause) {
    throw new Stop(
      "usage",
      messageOfError(cause).replace(/^ENOENT.*/, () => `There is no file ${path}.`),
      { cause },
    );
  }
}
