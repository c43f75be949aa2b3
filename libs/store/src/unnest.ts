export type Columns<Row> = Readonly<Record<string, readonly [type: string, read: (row: Row) => unknown]>>;

export interface Unnest<Row> {
  /** A table for a `from` clause. Its column `n` numbers the rows from 1. */
  readonly sql: string;
  /** The number of the first parameter after its own. */
  readonly nextParameter: number;
  values(rows: readonly Row[]): unknown[][];
}

/** Passes many rows as one array a column, so that one prepared statement serves a batch of any size. */
export function unnest<Row>(alias: string, columns: Columns<Row>, firstParameter = 1): Unnest<Row> {
  const specs = Object.values(columns);
  const arrays = specs.map(([type], index) => `$${firstParameter + index}::${type}[]`);
  const names = Object.keys(columns).map((name) => `"${name}"`);
  return {
    sql: `unnest(${arrays.join(", ")}) with ordinality as ${alias}(${names.join(", ")}, n)`,
    nextParameter: firstParameter + specs.length,
    values: (rows) => specs.map(([, read]) => rows.map(read)),
  };
}
