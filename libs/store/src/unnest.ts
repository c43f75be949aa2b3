export type Columns<Row> = Readonly<Record<string, readonly [type: string, read: (row: Row) => unknown]>>;

export interface Unnest<Row> {
  /** A table for a `from` clause. Its column `n` numbers the rows from 1. */
  readonly sql: string;
  /** The number of the first parameter after its own. */
  readonly nextParameter: number;
  values(rows: readonly Row[]): unknown[];
}

/** The type of a column of text that is never empty and holds no line break, as JSON does not. It needs no escaping. */
export const LINES = "lines";

/** Passes many rows as one array a column, so that one prepared statement serves a batch of any size. */
export function unnest<Row>(alias: string, columns: Columns<Row>, firstParameter = 1): Unnest<Row> {
  const specs = Object.values(columns);
  const arrays = specs.map(([type], index) => {
    const parameter = `$${firstParameter + index}`;
    return type === LINES ? `string_to_array(${parameter}, E'\\n')` : `${parameter}::${type}[]`;
  });
  const names = Object.keys(columns).map((name) => `"${name}"`);
  const writers = specs.map(([type, read]) => writerOf(type, read));
  return {
    sql: `unnest(${arrays.join(", ")}) with ordinality as ${alias}(${names.join(", ")}, n)`,
    nextParameter: firstParameter + specs.length,
    values: (rows) => writers.map((write) => write(rows)),
  };
}

/** The driver would quote and escape every value, which was the largest part of the cost of a batch. */
function writerOf<Row>(type: string, read: (row: Row) => unknown): (rows: readonly Row[]) => string {
  if (type === LINES) return (rows) => rows.map(read).join("\n");
  const write = type === "text" ? quoted : (value: unknown) => value ?? "null";
  return (rows) => `{${rows.map((row) => write(read(row))).join()}}`;
}

function quoted(value: unknown): string {
  if (typeof value !== "string") return "null";
  return value.includes('"') || value.includes("\\") ? `"${value.replace(/["\\]/g, "\\$&")}"` : `"${value}"`;
}
