import { shapeOf } from "@plancommit/reply/shape";
import type { Json } from "@plancommit/task/json";
import { CsvError, parse } from "csv-parse/sync";
import type { FileRecord, RecordOptions } from "../read-records.ts";
import { readCell } from "./cell.ts";
import { createFinder, unknownColumn } from "./columns.ts";
import { refuse } from "./mistakes.ts";

interface Header {
  readonly line: number;
  readonly delimiter: string;
  readonly headings: readonly string[];
  /** The known column under each heading. */
  readonly names: readonly (string | undefined)[];
}

// The first never occurs, so that a table of one column keeps its commas.
const DELIMITERS = ["\0", ",", ";", "\t", "|", "，"];
const HEADER_WITHIN = 30;
const TOTAL = /^(?:(?:grand |sub-?)?totals?|sum(?:me)?|gesamt|[合总總小][计計])[:：]?$/i;
const FORMAT = { trim: true, relax_column_count: true, record_delimiter: "\n" };

export function readTable(path: string, text: string, options: RecordOptions): FileRecord[] {
  const header = findHeader(text, options);
  if (!header) {
    const message = `No header was found. Start the table with a row of: ${Object.keys(options.columns).join(", ")}.`;
    refuse(path, [{ line: 1, message }]);
  }
  const mistakes = headerMistakes(header, options).map((message) => ({ line: header.line, message }));
  if (mistakes.length > 0) refuse(path, mistakes);

  const records: FileRecord[] = [];
  for (const { line, cells } of readBody(path, text, header)) {
    const repeatsHeader = cells.length > 1 && cells.every((cell, index) => cell === header.headings[index]);
    if (repeatsHeader || cells.every((cell) => cell === "")) continue;
    if (isTotal(cells)) mistakes.push({ line, message: "This looks like a row of totals. Delete it." });
    else records.push({ line, values: readRow(cells, header, options, (message) => mistakes.push({ line, message })) });
  }
  return mistakes.length > 0 ? refuse(path, mistakes) : records;
}

/** The line and delimiter that name the most known columns. What stands above it is a title. */
function findHeader(text: string, { columns }: RecordOptions): Header | undefined {
  const find = createFinder(columns);
  const candidates = text.split("\n", HEADER_WITHIN).flatMap((written, index) =>
    DELIMITERS.map((delimiter) => {
      const [headings = []]: string[][] = parse(written, { ...FORMAT, delimiter, skip_records_with_error: true });
      return { line: index + 1, delimiter, headings, names: headings.map(find) };
    }),
  );
  const known = ({ names }: Header) => new Set(names.filter(Boolean)).size;
  return candidates.filter(known).sort((a, b) => known(b) - known(a))[0];
}

function headerMistakes({ headings, names }: Header, { columns, required = [], others = "refuse" }: RecordOptions) {
  const unknown = others === "refuse" ? headings.filter((heading, index) => heading !== "" && !names[index]) : [];
  const twice = names.filter((name, index) => name && names.indexOf(name) !== index);
  return [
    ...unknown.map((heading) => unknownColumn(heading, columns)),
    ...twice.map((name) => `The column ${name} is there twice.`),
    ...required.filter((name) => !names.includes(name)).map((name) => `The column ${name} is missing.`),
  ];
}

function readBody(path: string, text: string, header: Header): { line: number; cells: string[] }[] {
  const rows: { line: number; cells: string[] }[] = [];
  let line = header.line + 1;
  try {
    parse(text.split("\n").slice(header.line).join("\n"), {
      ...FORMAT,
      delimiter: header.delimiter,
      on_record(cells: string[], { lines }) {
        rows.push({ line, cells: cells.map((cell) => cell.trim()) });
        line = header.line + lines + 1;
        return null;
      },
    });
    return rows;
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    const message = 'A quote is out of place. Put quotes around the whole cell, and double those within: "5"" nail".';
    return refuse(path, [{ line, message }]);
  }
}

function isTotal(cells: readonly string[]): boolean {
  const [label = "", ...sums] = cells.filter(Boolean);
  return TOTAL.test(label) && sums.length > 0 && sums.every((sum) => /\d/.test(sum) && !/\p{L}/u.test(sum));
}

function readRow(
  cells: readonly string[],
  { headings, names, delimiter }: Header,
  options: RecordOptions,
  report: (message: string) => void,
): FileRecord["values"] {
  const width = headings.findLastIndex(Boolean) + 1;
  // A heading may be empty, but a value under one is left out only on request.
  const isStray = (cell: string, index: number) =>
    cell !== "" && (options.others === "ignore" ? index >= headings.length : !headings[index]);
  if (cells.length < width || cells.some(isStray)) {
    report(`The row's cells do not fit the ${width} headings. Put quotes around a cell that holds "${delimiter}".`);
    return {};
  }
  const entries = cells.flatMap((text, index): [string, Json][] => {
    const name = names[index] ?? (options.others === "keep" ? headings[index] : undefined);
    if (!name || text === "") return [];
    const cell = readCell(text, shapeOf(options.columns, options.columns[name] ?? true), options);
    if (!cell.ok) report(`${name}: ${cell.reason}`);
    return cell.ok ? [[name, cell.value]] : [];
  });
  return Object.fromEntries(entries);
}
