import { expect, test } from "vitest";
import { compareShape } from "./drift.ts";

const object = (properties, required = Object.keys(properties)) => ({ type: "object", properties, required });
const refund = object({
  intent: { enum: ["refund"] },
  params: object({ id: { type: "string" }, memo: { type: ["string", "null"] } }),
});
const schema = {
  ...object(
    {
      actions: { type: "array", items: { $ref: "#/$defs/action" } },
      score: { type: "number" },
      free: { type: "object" },
    },
    ["actions"],
  ),
  $defs: { action: { anyOf: [refund, object({ intent: { const: "unknown" } })] } },
};
const action = { intent: "refund", params: { id: "A17" } };

test.each([
  [{ actions: [action, { intent: "unknown" }], score: null, free: { any: 1 } }, []],
  [
    {
      actions: [
        { ...action, why: 1 },
        { ...action, why: 2 },
      ],
    },
    [["extra", "/actions/*/why"]],
  ],
  [{ actions: [{ intent: "refund", params: {} }] }, [["missing", "/actions/*/params/id"]]],
  [{ actions: [], score: "1" }, [["retyped", "/score"]]],
  [{ actions: [], score: { value: 1 } }, [["renested", "/score"]]],
  [{ actions: action }, [["renested", "/actions"]]],
  [{ actions: [{ intent: "refund", id: "A17" }] }, [["renested", "/actions/*/params"]]],
  [{ result: { actions: [] } }, [["renested", "/actions"]]],
  ["text", [["retyped", ""]]],
])("compares %j", (raw, wanted) => {
  expect(compareShape(raw, schema)).toStrictEqual(wanted.map(([kind, path]) => ({ kind, path })));
});
