import { readdir } from "node:fs/promises";
import { fileURLToPath } from "node:url";
import { compileWorkflow } from "@plancommit/workflow/compile";
import { readWorkflows } from "@plancommit/workflow/project";
import { expect, test } from "vitest";
import { openOutside } from "../outside.ts";
import { evaluate } from "./evaluate.ts";
import { readCases } from "./read-cases.ts";

const suites = [];
for (const example of ["support", "assistant", "campaign-email", "sql-analyst", "ticket-routing", "invoices"]) {
  const dir = fileURLToPath(new URL(`../../../../../examples/${example}`, import.meta.url));
  const workflows = (await readWorkflows(dir)).map(compileWorkflow);
  for (const file of await readdir(`${dir}/evals`))
    suites.push({ name: `${example}/${file}`, dir, trials: await readCases(`${dir}/evals/${file}`, workflows) });
}

test.each(suites)("$name passes with no model and no tool", async ({ dir, trials }) => {
  const { models, operator } = await openOutside(dir, {});

  const { cases } = await evaluate(
    trials,
    { models, tools: operator.tools },
    { samples: 1, temperature: 0, concurrency: 4 },
  );

  expect(cases.filter(({ passed }) => passed === 0).map(({ name, faults }) => [name, ...faults])).toEqual([]);
});

test("there are at least 90 distinct boundary cases, of all four kinds", () => {
  const cases = suites.flatMap(({ trials }) => trials.map(({ given }) => given)).filter(({ category }) => category);
  const distinct = new Set(cases.map(({ name, category, expect, ...given }) => JSON.stringify(given)));

  expect(distinct.size).toBe(cases.length);
  expect(cases.length).toBeGreaterThanOrEqual(90);
  expect(new Set(cases.map(({ category }) => category))).toEqual(
    new Set(["format", "context", "tools", "concurrency"]),
  );
});
