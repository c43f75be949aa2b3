import { acceptedTask, after, runStep } from "@plancommit/testkit/tasks";
import { until } from "@plancommit/testkit/until";
import { describe, expect, test } from "vitest";
import { json, paying, request, settle } from "./test-bench.ts";

describe("reads", () => {
  const facts = (...tools) =>
    after(acceptedTask(), ...tools.map((tool, item) => request(tool, { purpose: "fact", item, args: { item } })));

  test("run side by side, unclaimed, and a missing fact is null", async () => {
    const waiting = [];
    const { step } = await paying((response, { url }) => {
      if (waiting.push(() => json(response, { url }, url.endsWith("2") ? 404 : 200)) === 3)
        for (const answer of waiting) answer();
    });

    const end = await settle(step, facts("find", "find", "find"));

    expect(end.types).toEqual(Array(3).fill("call.succeeded"));
    expect(end.task.calls.map(({ result }) => result)).toEqual([
      { url: "/find?item=0" },
      { url: "/find?item=1" },
      null,
    ]);
  });

  test("are retried within a bound, and then fail", async () => {
    const { step } = await paying((response) => response.destroy());

    const end = await settle(step, facts("find", "find"));

    expect(end.task.calls).toMatchObject(Array(2).fill({ state: "failed", attempts: 13, uncertain: false }));
  });

  test("cannot reach a tool that has an effect, or one that is not listed", async () => {
    const { step, server } = await paying(() => {});

    const end = await settle(step, facts("pay", "constructor"));

    expect([end.task.calls.map(({ cause }) => cause.code), server.heard]).toEqual([
      ["tool_not_read", "tool_unknown"],
      [],
    ]);
  });
});

describe("capacity", () => {
  test("is awaited before the claim; a long line defers, and a drain ends the wait", async () => {
    const held = [];
    const { step, task, sent } = await paying((response) => held.push(response), { concurrency: 1 });
    const drain = new AbortController();
    let claims = 0;
    const run = () => runStep(step, task, { draining: drain.signal, claim: async () => ++claims > 0 });
    const first = run();
    const line = Promise.allSettled(Array.from({ length: 16 }, run));

    expect((await run()).deferral.deferMs).toBeGreaterThan(0);
    await until(() => held.length === 1);
    drain.abort();
    expect((await line).map(({ reason }) => reason.code)).toEqual(Array(16).fill("shutting_down"));
    json(held[0], {});
    expect([(await first).drafts[0].type, claims, sent().length]).toEqual(["call.succeeded", 1, 1]);
  });

  test("spaces calls by the rate", async () => {
    const { step, task, sent } = await paying((response) => json(response, {}), { rate: "1/h" });
    const drain = new AbortController();
    await runStep(step, task);

    const second = runStep(step, task, { draining: drain.signal });
    setImmediate(() => drain.abort());

    await expect(second).rejects.toMatchObject({ code: "shutting_down" });
    expect(sent()).toHaveLength(1);
  });

  test("lets a whole line through in turn", async () => {
    const { step, task, sent } = await paying((response) => json(response, {}), { concurrency: 2, rate: "500/s" });

    await Promise.all(Array.from({ length: 12 }, () => runStep(step, task)));

    expect(sent()).toHaveLength(12);
  });
});
