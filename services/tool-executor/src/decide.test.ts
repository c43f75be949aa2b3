import { resolve } from "@plancommit/task";
import { after, NOW } from "@plancommit/testkit/tasks";
import { ToolConfig } from "@plancommit/workflow/operator/tools";
import { expect, test } from "vitest";
import { decide } from "./decide.ts";
import { approved, planned, request } from "./test-bench.ts";

const settings = { kind: "http", url: "http://shop:old@127.0.0.1/pay", idempotent: true };
const toolWith = (changes) => ToolConfig.parse({ ...settings, ...changes });
const pay = toolWith({});
const moved = toolWith({ url: "http://127.0.0.1/elsewhere" });
const args = { amount: 20 };
const step = planned("pay", pay, args);
const VOIDED = ["call.failed", "approval.voided"];

function outcome(task, tool, callChanges = {}) {
  const decision = decide(task, { ...task.calls.at(-1), ...callChanges }, tool, NOW + 1000);
  return decision.kind === "record" ? decision.drafts.map(({ type }) => type) : decision.kind;
}

test.each([
  ["another value", { args: { amount: 21 } }, pay],
  ["a missing argument", { args: {} }, pay],
  ["an added argument", { args: { ...args, to: "me" } }, pay],
  ["an argument named like a built-in", { args: { ...args, constructor: 1 } }, pay],
  ["another tool", { tool: "other" }, pay],
  ["another step", { step: "other" }, pay],
  ["another action", { action: 1 }, pay],
  ["another item", { item: 1 }, pay],
  ["a new URL", {}, moved],
  ["a new method", {}, toolWith({ method: "PUT" })],
  ["a new effect", {}, toolWith({ effect: "read" })],
  ["a lost idempotence", {}, toolWith({ idempotent: false })],
  ["a tool that is gone", {}, undefined],
])("voids the approval for %s", (_name, changes, tool) => {
  expect(outcome(after(approved(step), request("pay", { args, ...changes })), tool)).toEqual(VOIDED);
});

test("sends after a secret or a limit has changed", () => {
  const rotated = toolWith({ url: "http://shop:new@127.0.0.1/pay", headers: { key: "new" }, timeout: "1s" });

  expect(outcome(after(approved(step), request("pay", { args })), rotated)).toBe("send");
});

test("sends pending arguments, for any item of a pending list", () => {
  const task = approved({ ...step, each: "steps.list", pending: { line: "item.id" } });

  expect(outcome(after(task, request("pay", { item: 3, args: { ...args, line: 7 } })), pay)).toBe("send");
});

test.each([
  ["a digest that does not cover the calls", { calls: [{ ...step, when: "true" }] }],
  ["a verdict that is not an approval", { verdict: "human" }],
])("sends nothing under %s", (_name, changes) => {
  const task = after(approved(step), request("pay", { args }));

  expect(outcome({ ...task, review: { ...task.review, ...changes } }, pay)).toEqual(VOIDED);
});

test("does not resend an uncertain call to a new target", () => {
  const task = after(
    approved(step),
    request("pay", { args }),
    { type: "call.claimed", data: { call: 4, attempt: 1 } },
    {
      type: "call.erred",
      data: { call: 4, attempt: 1, code: "tool_timeout", reason: "", certain: false, retryable: true },
    },
  );

  expect([outcome(task, pay), outcome(task, moved)]).toEqual(["send", ["call.doubted"]]);
});

test("checks an undo against the undo that its own round approved", () => {
  const task = after(
    approved({ ...step, undo: planned("unpay", pay) }),
    request("pay", { args }),
    { type: "round.finished", data: { replies: [], assigned: {} } },
    request("unpay", { step: "pay", purpose: "undo", round: 0 }),
  );

  expect([pay, moved].map((tool) => outcome(task, tool))).toEqual(["send", ["call.doubted"]]);
});

test("checks an undo against the approval of its step, not against a later plan that was rejected", () => {
  const later = approved({ ...step, undo: planned("unpay", moved) }).review;
  const task = after(
    approved({ ...step, undo: planned("unpay", pay) }),
    request("pay", { args }),
    { type: "plan.reviewed", data: { ...later, verdict: "reject" } },
    request("unpay", { step: "pay", purpose: "undo" }),
  );

  expect([pay, moved].map((tool) => outcome(task, tool))).toEqual(["send", ["call.doubted"]]);
});

test("a person's retry allows the change that they were shown, and no other", () => {
  const task = after(
    approved({ ...step, undo: planned("unpay", pay) }),
    request("pay", { args }),
    request("unpay", { step: "pay", purpose: "undo" }),
  );
  const doubted = after(task, ...decide(task, task.calls.at(-1), moved, NOW).drafts);
  const retried = after(doubted, ...resolve(doubted, { outcome: "retry" }, { by: "ada", now: NOW }));
  const movedAgain = toolWith({ url: "http://127.0.0.1/third" });

  expect([moved, movedAgain].map((tool) => outcome(retried, tool))).toEqual(["send", ["call.doubted"]]);
});
