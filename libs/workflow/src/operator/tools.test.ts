import { expect, test } from "vitest";
import { requiredArgs, ToolConfig, ToolsSection } from "./tools.ts";

const pay = { kind: "http", url: "https://shop.example/pay" };

test("a tool is irreversible and not idempotent unless it says otherwise", () => {
  expect(ToolsSection.parse({ pay }).pay).toMatchObject({ method: "POST", effect: "irreversible", idempotent: false });
  expect(ToolsSection.parse(undefined)).toEqual({});
});

test.each([
  ["a verify tool that has an effect", { ...pay, verify: "pay" }, "effect: read"],
  ["a condition that cannot be parsed", { ...pay, success: "result.ok ==" }, "Unexpected"],
  ["a condition over a task's values", { ...pay, success: "params.ok" }, "sees only result, status"],
  ["a misspelt schema", { ...pay, args: { requierd: ["id"] } }, "requierd"],
  ["a header of two lines", { ...pay, headers: { key: "a\r\nb: c" } }, "one line"],
  ["a rate without a unit", { ...pay, rate: 20 }, "20/s"],
  ["an MCP tool without a server", { kind: "mcp" }, "either url or command"],
  [
    "a read_sql tool with an effect",
    { kind: "read_sql", url: "postgres://db", tables: ["a"], effect: "reversible" },
    "read",
  ],
])("refuses %s", (_name, tool, message) => {
  expect(ToolsSection.safeParse({ pay: tool }).error.issues[0].message).toContain(message);
});

test.each([
  [{ kind: "http", url: "https://shop.example/{id}/lines/{line}?again={id}" }, ["id", "line"]],
  [{ kind: "sql", url: "postgres://db", statement: "select :id, :idempotency_key" }, ["id"]],
])("lists the arguments that %j needs", (tool, names) => {
  expect(requiredArgs(ToolConfig.parse(tool))).toEqual(names);
});
