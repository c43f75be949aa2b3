import { readFileSync } from "node:fs";
import { parseJson, stringifyJson } from "@plancommit/task";
import { Ajv } from "ajv";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { compileExpression } from "./cel/expression.ts";
import { checkWorkflow } from "./check.ts";
import { workflowJsonSchema } from "./editor-schema.ts";
import { compileTemplate } from "./liquid/template.ts";
import { parseOperator } from "./operator.ts";

const page = (name) => readFileSync(new URL(`../../../docs/${name}.md`, import.meta.url), "utf8");
const [workflows, expressions] = [page("workflows"), page("expressions")];
const blocks = (text, language) =>
  [...text.matchAll(/```(\w+)\n(.*?)```/gs)].flatMap(([, kind, code]) => (kind === language ? code : []));

/** The cells of every table whose first heading is this one. */
function rowsUnder(text, heading) {
  const tables = text.split("\n\n").filter((part) => part.startsWith(`| ${heading} |`));
  const cellsOf = (row) =>
    row
      .slice(2, -2)
      .split(" | ")
      .map((cell) => cell.replace(/^`|`$/g, "").replaceAll("\\|", "|"));
  return tables.flatMap((table) => table.trim().split("\n").slice(2).map(cellsOf));
}

const operator = parseOperator(`
models:
  default: &model { base_url: "http://127.0.0.1/v1", model: small }
  large: *model
tools:
  orders.get: { kind: http, url: "http://127.0.0.1/{order_id}", effect: read }
  payments.refund: &tool { kind: http, url: "http://127.0.0.1/" }
  stock.hold: *tool
  stock.release: *tool
  mail.send: *tool`);

const given = parseJson(blocks(expressions, "json")[0]);
const scope = { ...given, now: new Date(given.now) };
const schema = workflowJsonSchema();
const fitsEditor = new Ajv({ strict: false }).compile(schema);

test.each(blocks(workflows, "yaml").map((code) => [code.split("\n", 2).join(" "), code]))(
  "the workflow that begins %j has no problems",
  (_start, code) => {
    const name = /^name:/m.test(code) ? "" : "name: example\n";
    const text = name + code + (/^(intents|direct):/m.test(code) ? "" : "intents: { greet: {} }");

    expect(checkWorkflow({ file: "example.yaml", text, files: {} }, operator)).toStrictEqual([]);
    expect(fitsEditor(parse(text))).toBe(true);
  },
);

test.each(rowsUnder(expressions, "Expression"))("%s gives %s", (source, result) => {
  expect(stringifyJson(compileExpression(source, "Europe/Paris").evaluate(scope))).toBe(result);
});

test.each(rowsUnder(expressions, "Template"))("%s as %s gives %s", (source, format, text) => {
  expect(compileTemplate(source, format, "Europe/Paris").render(scope)).toBe(text);
});

test.each(rowsUnder(expressions, "To say"))("%s is written %s", (_what, yaml) => {
  expect(compileExpression(String(Object.values(parse(yaml))[0]), "UTC").mistakes).toStrictEqual([]);
});

test("the limits are as stated", () => {
  const stated = rowsUnder(workflows, "Key under `limits`").map(([key, value]) => [key, Number(value)]);

  expect(Object.fromEntries(stated)).toStrictEqual(operator.limits);
});

test("the reference names every key that is not plain JSON Schema", () => {
  const keys = JSON.stringify(schema).matchAll(/"([a-z]+(?:_[a-z]+)+)":/g);

  expect([...keys].map(([, key]) => key).filter((key) => !workflows.includes(key))).toStrictEqual([]);
});
