import { shapeOf } from "@plancommit/reply/shape";
import { isJsonObject, type Json, type JsonObject, STATUSES, UNKNOWN } from "@plancommit/task";
import { narrowUnion } from "@plancommit/workflow/conform";
import { propertiesOf } from "@plancommit/workflow/json-schema";
import type { Fields, Workflow } from "@plancommit/workflow/workflow";
import { readRecords } from "../../read-records.ts";
import { readCell, type Spelling } from "../../records/cell.ts";
import { type Mistake, refuse } from "../../records/mistakes.ts";
import { Case, Expectation } from "./case.ts";

export interface RowOptions extends Spelling {
  readonly ignoreUnknown?: boolean | undefined;
}

/** Where in a case a column's cells go. Those of an input or a param are typed once the case's workflow is known. */
interface Column {
  readonly into: "case" | "expect" | "input" | "params";
  readonly field: string;
  readonly schema: Json;
}

const TEXTS = [
  "name",
  "note",
  "category",
  "workflow",
  "now",
  "text",
  "session",
  "caller",
  "code",
  "output",
  "contains",
];

/** Cases with a line each. A row is flat: what it expects, its input's fields and `params.NAME` may each be a column. */
export async function readRows(
  path: string,
  workflows: readonly Workflow[],
  workflowOf: (name: string | undefined) => Workflow | undefined,
  { ignoreUnknown, decimal, dates }: RowOptions,
): Promise<{ line: number; given: Case }[]> {
  const known = columnsOf(workflows);
  const columns = Object.fromEntries([...known].map(([name, { schema }]) => [name, schema]));
  const records = await readRecords(path, { columns, decimal, dates, others: ignoreUnknown ? "ignore" : "refuse" });
  const mistakes: Mistake[] = [];
  const rows = records.flatMap(({ line, values }) => {
    const report = (message: string) => void mistakes.push({ line, message });
    const part = (into: Column["into"]) => partOf(values, known, into);
    const own = part("case");
    const expected = merged(own.expect, part("expect"));
    const workflow = workflowOf(typeof own.workflow === "string" ? own.workflow : undefined);
    const typed = (cells: JsonObject, fields?: Fields) => typedCells(cells, fields, { decimal, dates }, report);
    const expect = isJsonObject(expected) ? withParams(expected, part("params"), workflow, typed) : expected;
    const parsed = Case.safeParse({ ...own, input: merged(own.input, typed(part("input"), workflow?.input)), expect });
    for (const { path, message } of parsed.error?.issues.flatMap(narrowUnion) ?? [])
      report(`${path.join(".")}: ${message}`);
    return parsed.success ? { line, given: parsed.data } : [];
  });
  return mistakes.length > 0 ? refuse(path, mistakes) : rows;
}

function withParams(
  expected: JsonObject,
  cells: JsonObject,
  workflow: Workflow | undefined,
  typed: (cells: JsonObject, fields?: Fields) => JsonObject,
): JsonObject {
  const params = merged(expected.params, cells);
  if (!isJsonObject(params) || Object.keys(params).length === 0) return expected;
  const intents = [...(workflow?.intents.values() ?? [])];
  // Without an expected intent, the first that has these params gives their types.
  const owner = intents.find(({ name, params: fields }) =>
    expected.intent === undefined
      ? Object.keys(params).every((field) => namesIn(fields).includes(field))
      : name === expected.intent,
  );
  return { ...expected, params: typed(params, owner?.params) };
}

function namesIn({ schema }: Fields): string[] {
  return Object.keys(propertiesOf(schema));
}

/** Of two columns with one name, the later wins. */
function columnsOf(workflows: readonly Workflow[]): Map<string, Column> {
  const intents = workflows.flatMap((workflow) => [...workflow.intents.values()]);
  const schemas: JsonObject = {
    ...Object.fromEntries(TEXTS.map((name) => [name, { type: "string" }])),
    intent: { type: "string", enum: [...new Set(intents.map(({ name }) => name)), UNKNOWN] },
    status: { type: "string", enum: STATUSES },
    reasks: { type: "integer" },
  };
  const named = (into: Column["into"], fields: readonly string[], prefixes: readonly string[]) =>
    fields.flatMap((field) => {
      const schema = into === "input" || into === "params" ? true : (schemas[field] ?? { type: ["object", "array"] });
      return prefixes.map((prefix): [string, Column] => [prefix + field, { into, field, schema }]);
    });
  return new Map([
    ...named(
      "input",
      workflows.flatMap(({ input }) => namesIn(input)),
      ["", "input."],
    ),
    ...named(
      "params",
      intents.flatMap(({ params }) => namesIn(params)),
      ["params."],
    ),
    ...named("expect", Object.keys(Expectation.shape), ["", "expected "]),
    ...named("case", Object.keys(Case.shape), [""]),
  ]);
}

function partOf(values: JsonObject, columns: ReadonlyMap<string, Column>, into: Column["into"]): JsonObject {
  const entries = Object.entries(values).flatMap(([name, value]) => {
    const column = columns.get(name);
    return column?.into === into ? [[column.field, value] as const] : [];
  });
  return Object.fromEntries(entries);
}

function typedCells(
  cells: JsonObject,
  fields: Fields | undefined,
  spelling: Spelling,
  report: (message: string) => void,
) {
  const entries = Object.entries(cells).map(([name, value]) => {
    const schema = propertiesOf(fields?.schema)[name];
    if (!fields || !schema || typeof value !== "string") return [name, value] as const;
    const cell = readCell(value, shapeOf(fields.schema, schema), spelling);
    if (!cell.ok) report(`${name}: ${cell.reason}`);
    return [name, cell.ok ? cell.value : value] as const;
  });
  return Object.fromEntries(entries);
}

/** What is no object is left as it is, for the schema to refuse. */
function merged(whole: Json | undefined, cells: JsonObject): Json {
  return whole === undefined ? cells : isJsonObject(whole) ? { ...whole, ...cells } : whole;
}
