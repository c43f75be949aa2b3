import { expect, test } from "vitest";
import { checkHistory } from "./history.ts";
import { acceptance } from "./tasks.ts";

const [A, B] = ["a", "b"].map((letter) => letter.repeat(36));
const args = { amount: 20 };
const place = { action: 0, step: "pay", tool: "pay", args };
const plan = { analysis: "", actions: [], alternatives: [], confidence: 1 };

function journal(startAt, { verdict = "approve", end = { type: "task.committed", data: { output: "" } } } = {}) {
  const drafts = [
    acceptance({ session: "s" }),
    { type: "turn.granted", data: { variables: {} } },
    { type: "plan.proposed", data: { plan, source: "model" } },
    {
      type: "plan.reviewed",
      data: { verdict, findings: [], digest: "d", calls: [{ ...place, effect: "irreversible" }] },
    },
    { type: "call.requested", data: { ...place, purpose: "do" } },
    { type: "call.claimed", data: { call: 5, attempt: 1 } },
    { type: "call.succeeded", data: { call: 5, result: null } },
    end,
  ];
  return drafts.map((draft, index) => ({ ...draft, seq: index + 1, at: startAt + index }));
}

const request = (id, rest) => ({ tool: "pay", key: `${id}:0:0:pay:0:do`, args, tookEffect: true, ...rest });
const journals = (second) =>
  new Map([
    [A, journal(0)],
    [B, second],
  ]);
const sound = {
  accepted: [A, B],
  journals: journals(journal(100)),
  announced: new Set([`${A}.8`, `${B}.8`]),
  audited: new Map([
    [A, "committed"],
    [B, "committed"],
  ]),
  requests: [request(A), request(B)],
};

test("finds nothing wrong with a sound history", () => {
  expect(checkHistory(sound)).toStrictEqual([]);
});

const deniesItsEffect = journal(100).with(6, {
  type: "call.failed",
  data: { call: 5, code: "c", reason: "r" },
  seq: 7,
  at: 106,
});

test.each([
  ["a task that vanished", { accepted: [A, B, "c"] }, ["lost"]],
  ["a task that is stuck", { journals: journals(journal(100).slice(0, -1)) }, ["lost"]],
  ["an ending that nobody heard of", { announced: new Set([`${A}.8`]) }, ["unannounced"]],
  [
    "a stale audit",
    {
      audited: new Map([
        [A, "committed"],
        [B, "running"],
      ]),
    },
    ["unaudited"],
  ],
  ["a double payment", { requests: [request(A), request(B), request(B)] }, ["twice", "unapproved"]],
  [
    "a call that was not claimed",
    { requests: [request(A), request(B), request(B, { tookEffect: false })] },
    ["unapproved"],
  ],
  [
    "other arguments than those approved",
    { requests: [request(A), request(B, { args: { amount: 21 } })] },
    ["unapproved"],
  ],
  ["a call under a rejection", { journals: journals(journal(100, { verdict: "reject" })) }, ["unapproved"]],
  ["a call for no task", { requests: [...sound.requests, request("c".repeat(36))] }, ["unapproved"]],
  ["a commit without its effect", { requests: [request(A)] }, ["missing_effect"]],
  ["an effect that its task denies", { journals: journals(deniesItsEffect) }, ["missing_effect", "hidden_effect"]],
  ["turns that overlap", { journals: journals(journal(3)) }, ["out_of_order"]],
  ["effects in the wrong order", { requests: [request(B), request(A)] }, ["out_of_order"]],
])("catches %s", (_name, fault, kinds) => {
  expect(checkHistory({ ...sound, ...fault }).map(({ kind }) => kind)).toStrictEqual(kinds);
});
