import { resolve } from "@plancommit/task";
import { after, NOW, runStep } from "@plancommit/testkit/tasks";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { approved, args, bench, json, paying, planned, request, settle } from "./test-bench.ts";
import { refused, succeeded, unanswered, unavailable, unclear } from "./tool.ts";

const person = (task, outcome) => after(task, ...resolve(task, { outcome }, { by: "ada", now: NOW }));

describe("an effect", () => {
  test("is claimed, then sent with its key and trace", async () => {
    const { step, task, sent } = await paying((response) => json(response, { receipt: "r1" }));

    const end = await settle(step, task);

    expect(end.types).toEqual(["call.claimed", "call.succeeded"]);
    expect(end.task.calls[0].result).toEqual({ receipt: "r1" });
    const headers = { "idempotency-key": `${task.id}:0:0:pay:0:do`, traceparent: task.request.traceparent };
    expect(sent()).toMatchObject([{ body: JSON.stringify(args), headers }]);
  });

  test("is not sent by a worker that loses the claim", async () => {
    const { step, task, sent } = await paying((response) => json(response, {}));

    const { drafts } = await runStep(step, task, { claim: async () => false });

    expect([drafts, sent()]).toEqual([[], []]);
  });

  test.each([
    ["a broken connection", (response) => response.destroy(), "connection_lost"],
    ["a 500", (response) => json(response, {}, 500), "tool_error"],
    ["a 503", (response) => json(response, {}, 503), "tool_error"],
    ["a 408", (response) => json(response, {}, 408), "tool_error"],
    ["a redirect", (response) => json(response, {}, 303, { location: "/pay" }), "tool_redirected"],
    ["broken JSON", (response) => json(response, '{"receipt":'), "result_unreadable"],
    ["too large a result", (response) => json(response, { text: "x".repeat(2000) }), "result_too_large"],
    ["too deep a result", (response) => json(response, "[".repeat(70) + "]".repeat(70)), "result_too_deep"],
  ])("is in doubt after %s, and not sent again", async (_name, answer, code) => {
    const { step, task, sent } = await paying(answer, { max_bytes: 1000 });

    const end = await settle(step, task);

    expect([end.task.status, end.task.calls[0].cause.code, sent().length]).toEqual(["in_doubt", code, 1]);
  });

  test("is in doubt after a time-out", async () => {
    const { step, task } = await paying(() => {}, { timeout: "500ms", retries: 20 });

    expect((await settle(step, task)).task.calls[0]).toMatchObject({
      state: "in_doubt",
      cause: { code: "tool_timeout" },
    });
  });

  test.each([400, 403, 404, 409, 422])("fails on a %i", async (status) => {
    const { step, task } = await paying((response) => json(response, {}, status));

    expect((await settle(step, task)).types).toEqual(["call.claimed", "call.erred", "call.failed"]);
  });

  test("that never left is sent once the tool is back", async () => {
    const { step, task, server, sent } = await paying((response) => json(response, {}));
    await server.stop();
    const down = await runStep(step, task);
    await server.restart();

    const end = await settle(step, down.task);

    expect(down.task.calls[0].error).toMatchObject({ code: "tool_unreachable", certain: true });
    expect([end.types, sent().length]).toEqual([["task.delayed", "call.claimed", "call.succeeded"], 1]);
  });

  test("fails when its tool stays away", async () => {
    const { step, task, server } = await paying(() => {});
    await server.stop();

    expect((await settle(step, task)).task.calls[0]).toMatchObject({ state: "failed", attempts: 3 });
  });

  test("waits for as long as Retry-After says", async () => {
    const { step, task } = await paying((response) => json(response, {}, 429, { "retry-after": "30" }));

    const { drafts } = await runStep(step, (await runStep(step, task)).task);

    expect(drafts).toMatchObject([{ type: "task.delayed", data: { code: "tool_busy", until: NOW + 30_000 } }]);
  });

  test("whose worker was lost is in doubt, and is sent again only on a person's order", async () => {
    const { step, task, sent } = await paying((response) => json(response, {}));
    const lost = await settle(
      step,
      after(task, { type: "call.claimed", data: { call: task.calls[0].id, attempt: 1 } }),
    );
    expect([lost.task.status, lost.task.calls[0].cause.code, sent()]).toEqual(["in_doubt", "worker_lost", []]);

    const end = await settle(step, person(lost.task, "retry"));

    expect([end.task.calls[0].state, sent().length]).toEqual(["succeeded", 1]);
  });

  test("is held by a pause, unclaimed", async () => {
    const pauses = { find: async (workflow, tool) => `${workflow}/${tool}` };
    const { step, task } = await paying(() => {}, {}, { pauses });

    expect((await runStep(step, task)).drafts).toMatchObject([{ data: { code: "paused", pause: "support/pay" } }]);
  });

  test("with arguments that miss their schema fails unclaimed", async () => {
    const { step, task } = await paying(() => {}, { args: { properties: { amount: { maximum: 10 } } } });

    const end = await settle(step, task);

    expect(end.types).toEqual(["call.failed"]);
    expect(end.task.calls[0].cause.reason).toContain("amount must be <= 10");
  });

  test.each([
    ['{"id": 12345678901234567890, "state": "paid"}', undefined],
    ['{"id": "7", "state": "paid"}', [{ kind: "retyped", path: "/id" }]],
    ['{"id": 7, "state": "lost"}', [{ kind: "retyped", path: "/state" }]],
  ])("records how %s drifts from its schema, and succeeds", async (body, drift) => {
    const result = { type: "object", properties: { id: { type: "integer" }, state: { enum: ["paid"] } } };
    const { step, task } = await paying((response) => json(response, body), { result });

    const [, { type, data }] = (await runStep(step, task)).drafts;

    expect([type, data.drift]).toEqual(["call.succeeded", drift]);
  });

  test.each([
    [{ state: "paid" }, "succeeded"],
    [{ state: "declined" }, "failed"],
    [{ other: 1 }, "in_doubt"],
  ])("is judged by its success condition: %j has %s", async (body, state) => {
    const success = 'status == 200 && result.state == "paid"';
    const { step, task } = await paying((response) => json(response, body), { success });

    expect((await settle(step, task)).task.calls[0].state).toBe(state);
  });
});

describe("an idempotent effect", () => {
  const idempotent = true;

  test("is retried under one key, also past a 409", async () => {
    const answer = (response, _heard, count) =>
      count === 1 ? response.destroy() : json(response, {}, count === 2 ? 409 : 200);
    const { step, task, sent } = await paying(answer, { idempotent });

    const end = await settle(step, task);

    expect([end.task.calls[0].state, sent().length]).toEqual(["succeeded", 3]);
    expect(new Set(sent().map(({ headers }) => headers["idempotency-key"])).size).toBe(1);
  });

  test("is in doubt when its retries run out, and gets as many again from a person", async () => {
    const { step, task, sent } = await paying((response) => json(response, {}, 500), { idempotent });

    const first = await settle(step, task);
    const second = await settle(step, person(first.task, "retry"));

    expect([first.task.status, second.task.status, sent().length]).toEqual(["in_doubt", "in_doubt", 6]);
  });

  test("is not failed by a refusal that follows an unknown outcome", async () => {
    const { step, task } = await paying((response, _heard, count) => json(response, {}, count === 1 ? 500 : 400), {
      idempotent,
    });

    expect((await settle(step, task)).task.status).toBe("in_doubt");
  });

  test("is not sent again once its key may be forgotten", async () => {
    const { step, task, sent } = await paying((response) => response.destroy(), { idempotent, key_ttl: "1h" });
    const erred = await runStep(step, task);

    const end = await runStep(step, erred.task, { now: () => NOW + 3_599_000 });

    expect([end.task.status, sent().length]).toEqual(["in_doubt", 1]);
  });
});

describe("verify", () => {
  const losing =
    (find) =>
    (response, { url }, count) =>
      url === "/pay" ? response.destroy() : find(response, count);

  test("settles a call whose effect it finds, after an outage of its own", async () => {
    const verify = { tool: "find", args: { ref: "key" }, found: "result.amount == args.amount" };
    const { step, task, server } = await paying(
      losing((response, count) => json(response, { amount: 20 }, count < 4 ? 503 : 200)),
      { verify },
    );

    const end = await settle(step, task);

    expect(end.task.calls[0]).toMatchObject({ state: "succeeded", result: { amount: 20 } });
    expect(decodeURIComponent(server.heard[3].url)).toBe(`/find?ref=${task.id}:0:0:pay:0:do`);
  });

  test.each([
    [{ id: "r1" }, 200, "succeeded"],
    [{}, 404, "in_doubt"],
    [{}, 500, "in_doubt"],
    [[], 200, "in_doubt"],
    [{ found: false }, 200, "in_doubt"],
    [{ object: "list", data: [] }, 200, "in_doubt"],
  ])("that answers %j with %i leaves the call %s", async (body, status, state) => {
    const { step, task, sent } = await paying(
      losing((response) => json(response, body, status)),
      { verify: "find" },
    );

    expect([(await settle(step, task)).task.calls[0].state, sent().length]).toEqual([state, 1]);
  });

  test("whose condition cannot be evaluated settles nothing", async () => {
    const { step, task } = await paying(
      losing((response) => json(response, {})),
      { verify: { tool: "find", found: "result.paid" } },
    );

    expect((await settle(step, task)).task.status).toBe("in_doubt");
  });
});

test("whatever a tool answers, an unknown outcome is never failed, nor repeated without idempotence", async () => {
  const outcome = fc.constantFrom(
    succeeded(1),
    ...[refused, unavailable, unanswered, unclear].map((make) => make("code", "Why.")),
  );
  const property = fc.asyncProperty(
    fc.boolean(),
    fc.array(outcome, { minLength: 5, maxLength: 5 }),
    async (idempotent, script) => {
      const given = [];
      const invoke = async () => script[given.push(script[given.length]) - 1];
      const { tools, step } = bench(
        { pay: { kind: "http", url: "http://127.0.0.1/", idempotent, retries: 4 } },
        { invoke },
      );

      const { task } = await settle(step, after(approved(planned("pay", tools.pay)), request("pay")));

      const mayHaveActed = given.filter(({ certain }) => !certain);
      if (!idempotent) expect(mayHaveActed.length).toBeLessThan(2);
      expect(task.calls[0].state).toBe(given.at(-1).ok ? "succeeded" : mayHaveActed.length > 0 ? "in_doubt" : "failed");
    },
  );
  await fc.assert(property, { seed: 4, numRuns: 300 });
});
