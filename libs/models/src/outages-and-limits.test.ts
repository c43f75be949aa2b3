import { acceptedTask, after, NOW } from "@plancommit/testkit/tasks";
import { until } from "@plancommit/testkit/until";
import { describe, expect, test } from "vitest";
import { askOnce, at, budgeted, gate, KEY, serve, setUp } from "./models.fixture.ts";
import { callEvents } from "./models.ts";

describe("an outage", () => {
  const delayedSince = (answer) => after(acceptedTask(), ...callEvents(answer.calls), answer.delay);

  test("delays a task by seconds at most, until it has lasted", async () => {
    const { ask } = setUp({ default: at(await serve({ status: 503 })) });
    let task = acceptedTask();
    for (let count = 0; count < 12; count++) {
      const answer = await ask({ task });
      expect(answer.delay.data.until - NOW).toBeGreaterThan(0);
      expect(answer.delay.data.until - NOW).toBeLessThanOrEqual(5000);
      task = after(task, ...callEvents(answer.calls), answer.delay);
    }

    expect(await ask({ task }, { now: () => NOW + 15 * 60_000 })).toMatchObject({
      kind: "failed",
      cause: { code: "model_error" },
    });
  });

  test.each([
    [{ "retry-after": "30" }],
    [{ "retry-after-ms": "30000" }],
    [{ "retry-after": new Date(NOW + 30_000).toUTCString() }],
  ])("%j holds back every task", async (headers) => {
    const server = await serve({ status: 429, headers });
    const { ask } = setUp({ default: at(server) });

    const answers = [await ask(), await ask()];

    expect(answers.map(({ delay }) => delay.data.until)).toStrictEqual([NOW + 30_000, NOW + 30_000]);
    expect(server.calls).toHaveLength(1);
  });

  test("opens the breaker, and one probe closes it", async () => {
    const server = await serve({ status: 500 });
    const changes = [];
    const { ask } = setUp({ default: at(server) }, { onBreaker: ({ open }) => changes.push(open) });
    for (let count = 0; count < 9; count++) await ask();
    expect([server.calls.length, changes]).toStrictEqual([5, [true]]);
    server.respond = () => "ok";
    const later = () => ask({}, { now: () => NOW + 2000 });

    const kinds = [...(await Promise.all([later(), later()])), await later()].map(({ kind }) => kind);

    expect([kinds, changes]).toStrictEqual([
      ["replied", "delayed", "replied"],
      [true, false],
    ]);
  });

  test("passes over endpoints, then fallbacks, and records each attempt", async () => {
    const [first, second, spare] = await Promise.all([serve({ status: 500 }), serve({ drop: true }), serve()]);
    const primary = at(first, { endpoints: [{ base_url: second.url }], fallback: ["unset", "spare"] });

    const answer = await setUp({ default: primary, unset: {}, spare: at(spare) }).ask();

    expect(
      answer.calls.map(({ model, endpoint, fallbackFor, error }) => [model, endpoint, fallbackFor, error?.code]),
    ).toStrictEqual([
      ["default", undefined, undefined, "model_error"],
      ["default", 1, undefined, "model_unreachable"],
      ["spare", undefined, "default", undefined],
    ]);
  });

  test("that lasts ends in the matcher, for plans alone", async () => {
    const { ask } = setUp({ default: at(await serve({ status: 500 }), { fallback: ["matcher"] }) });
    const task = delayedSince(await ask());
    const later = { now: () => NOW + 10_000 };

    expect(await ask({ task }, later)).toMatchObject({ kind: "matcher", cause: { code: "model_error" } });
    expect(await ask({ task, phase: "judge" }, later)).toMatchObject({ kind: "delayed" });
  });
});

describe("limits", () => {
  test("endpoints share the calls", async () => {
    const [first, second] = await Promise.all([serve(), serve()]);
    const { ask } = setUp({
      default: { model: "m", api_key: KEY, endpoints: [{ base_url: first.url }, { base_url: second.url }] },
    });

    for (let count = 0; count < 6; count++) await ask();

    expect([first.calls.length, second.calls.length]).toStrictEqual([3, 3]);
  });

  test("calls wait in line, a long and slow line is busy, and draining ends only the waits", async () => {
    const { open, opened } = gate();
    const server = await serve(() => opened);
    const { ask } = setUp({ default: at(server, { concurrency: 2 }) });
    const draining = new AbortController();
    const asked = Array.from({ length: 19 }, (_, index) =>
      ask({}, index < 12 ? { draining: draining.signal } : {}).then(
        ({ kind }) => kind,
        ({ code }) => code,
      ),
    );
    await asked.at(-1);

    draining.abort();
    open("ok");

    const times = (count, kind) => Array(count).fill(kind);
    expect(await Promise.all(asked)).toStrictEqual([
      ...times(2, "replied"),
      ...times(10, "shutting_down"),
      ...times(6, "replied"),
      "busy",
    ]);
  });

  test("a call waits for the rate", async () => {
    const server = await serve();
    const { ask } = setUp({ default: at(server, { rate: "1/h" }) });
    const draining = new AbortController();
    await ask();

    const second = ask({}, { draining: draining.signal });
    draining.abort();

    await expect(second).rejects.toMatchObject({ code: "shutting_down" });
    expect(server.calls).toHaveLength(1);
  });

  test("a task's budget stops its next call", async () => {
    const { ask } = setUp({ default: at(await serve()) });
    const request = budgeted({ perTask: { tokens: 440 } });
    const task = after(acceptedTask(), ...callEvents((await ask(request)).calls));

    expect(await ask({ ...request, task })).toMatchObject({
      kind: "failed",
      cause: { code: "budget_spent" },
      calls: [],
    });
  });

  test("a budget of cost is not evaded by a model without prices", async () => {
    const { answer, sent } = await askOnce("ok", {}, budgeted({ perDay: { cost: 5 } }));

    expect([answer.cause.code, sent]).toStrictEqual(["model_unpriced", []]);
  });

  test("a day's budget holds against calls at once, and begins again at the workflow's midnight", async () => {
    const server = await serve();
    const { ask } = setUp({ default: at(server) });
    const request = budgeted({ perDay: { tokens: 2200 } });
    const wave = () => Promise.all(Array.from({ length: 20 }, () => ask(request)));

    await until(async () => (await wave()).every(({ cause }) => cause?.code === "budget_spent"));

    expect(server.calls).toHaveLength(5);
    expect(await ask(request, { now: () => NOW + 3 * 3_600_000 })).toMatchObject({ kind: "replied" });
  });
});
