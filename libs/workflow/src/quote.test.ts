import { expect, test } from "vitest";
import { workflowFrom } from "./compile.ts";
import { createMask } from "./quote.ts";

test.each([
  ["first", "full"],
  ["full", "first"],
])("masks the whole of a hidden input that holds another (%s, %s)", (...names) => {
  const fields = names.map((name) => `${name}: { type: string, hidden: true }`).join(", ");
  const workflow = workflowFrom(`name: shop\ninput: { text: { type: string }, ${fields} }`);
  const mask = createMask(workflow, { request: { input: { first: "Ann", full: "Ann Smith" } } });

  expect(mask("Ann Smith, known as Ann")).toBe("[hidden], known as [hidden]");
});
