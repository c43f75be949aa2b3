import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { parseReply } from "./parse-reply.ts";

// Synthetic and model-labelled: each reply has one right outcome, a value or a refusal.
const cases = readFileSync(new URL("../fixtures/replies.jsonl", import.meta.url), "utf8")
  .trim()
  .split("\n")
  .map((line) => JSON.parse(line));

test.each(cases)("$id", ({ reply, schema, finish_reason, expect: wanted }) => {
  const result = parseReply(reply, schema, { finishReason: finish_reason });

  expect(result).toMatchObject({ ok: "value" in wanted });
  expect(result.value).toStrictEqual(wanted.value);
});

test("refuses the cut-off replies even when it is not told the finish reason", () => {
  const cut = cases.filter(({ finish_reason }) => finish_reason === "length");

  expect(cut.map(({ reply, schema }) => parseReply(reply, schema).code)).toStrictEqual(Array(5).fill("cut_off"));
});
