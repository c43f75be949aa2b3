import { randomUUID } from "node:crypto";
import { createClient } from "@plancommit/api/client";
import { Task } from "@plancommit/api/task";
import { createChunks } from "@plancommit/store/chunks";
import { markAudited } from "@plancommit/store/heads";
import { ExactNumber } from "@plancommit/task";
import { until } from "@plancommit/testkit/until";
import { describe, expect, test } from "vitest";
import {
  ADMIN_TOKEN,
  collect,
  DIGEST,
  reviewed,
  SUPPORT,
  sourceOf,
  startBench,
  startRelay,
  ticket,
} from "./test-bench.ts";

const bench = await startBench("limits: { body_bytes: 20000, nesting: 8, session_backlog: 3 }");
const { admin, append, send } = bench;
const committed = (output = "Done.") => ({ type: "task.committed", data: { output } });
const submitRaw = (body, headers, query = "") => send(`/v1/tasks${query}`, body, headers);

describe("submitting", () => {
  test("answers 202 with the stored task, under the caller's trace", async () => {
    const traceparent = "00-4bf92f3577b34da6a3ce929d0e0e4736-00f067aa0ba902b7-01";

    const response = await submitRaw(`\uFEFF${JSON.stringify(ticket())}`, { traceparent });

    const task = Task.parse(await response.json());
    expect([response.status, response.headers.get("location")]).toEqual([202, `/v1/tasks/${task.id}`]);
    expect(task).toMatchObject({ status: "queued", trace_id: traceparent.slice(3, 35), waiting: { for: "planner" } });
    expect(await admin.getTask({ id: task.id })).toEqual(task);
  });

  test("keeps every digit and character of the input", async () => {
    const input = { text: "a\0b\ud800😀\\u0000", order: new ExactNumber("9007199254740993"), lang: "zh" };

    const { id } = await admin.submit({ workflow: "support", input });

    expect((await admin.listEvents({ id })).events[0].input).toStrictEqual(input);
  });

  test.each([
    ["{", 400, "request_malformed", /not valid JSON/],
    [Buffer.from([0x22, 0xff, 0x22]), 400, "request_malformed", /UTF-8/],
    ["[]", 422, "request_invalid", /object/],
    [{ ...ticket(), workflow: "absent" }, 404, "workflow_not_found", /absent/],
    [{ ...ticket(), input: {} }, 422, "input_invalid", /text/],
    [{ ...ticket(), sesion: "s" }, 422, "request_invalid", /sesion/],
    [{ ...ticket(), session: "a\nb" }, 422, "request_invalid", /session: .*control/],
    [{ ...ticket(), session: "\ud800" }, 422, "request_invalid", /surrogate/],
    [{ ...ticket(), wait: "20" }, 422, "request_invalid", /wait: .*unit/],
    [ticket("x".repeat(20_000)), 413, "too_large", /20000 bytes \(limits.body_bytes\)/],
    [`${"[".repeat(9)}${"]".repeat(9)}`, 422, "too_deep", /limits.nesting/],
  ])("refuses a bad request, and names the cause (%#)", async (body, status, code, detail) => {
    const response = await submitRaw(body.constructor === Object ? JSON.stringify(body) : body);

    expect([response.status, response.headers.get("content-type")]).toEqual([
      status,
      expect.stringMatching(/problem\+json/),
    ]);
    expect(await response.json()).toMatchObject({ status, code, detail: expect.stringMatching(detail) });
  });

  test("gives one task for one key, bare or quoted, and refuses the key for another request", async () => {
    const keys = ["k-1", '"k-1"', "k-1", '"k-1"'];

    const answers = await Promise.all(
      keys.map((key) => submitRaw(JSON.stringify(ticket()), { "idempotency-key": key })),
    );

    const { id } = await admin.findTask({ idempotency_key: "k-1" });
    expect(await Promise.all(answers.map(async (answer) => (await answer.json()).id))).toEqual([id, id, id, id]);
    for (const other of [ticket("other"), { ...ticket(), session: "s" }, { ...ticket(), input: {} }]) {
      await expect(admin.submit({ ...other, idempotency_key: "k-1" })).rejects.toMatchObject({
        code: "idempotency_key_reused",
      });
    }
  });

  test("a repeat finds its task after the input's defaults or schema have changed", async () => {
    const text = SUPPORT.replace("name: support", "name: moving");
    const request = { ...ticket(), workflow: "moving", idempotency_key: "k-2" };
    await admin.deploy({ sources: [sourceOf(text)] });
    const { id } = await admin.submit(request);

    for (const changed of [text.replace("default: en", "default: fr"), text.replace("text: {", "body: {")]) {
      await admin.deploy({ sources: [sourceOf(changed)], allow_breaking_input: true });
      expect((await admin.submit(request)).id).toBe(id);
    }
  });

  test("takes a CloudEvent in either mode as the same task", async () => {
    const event = { specversion: "1.0", type: "ticket", source: "/shop/é", id: "e-1" };
    const binary = Object.fromEntries(
      Object.entries(event).map(([name, value]) => [`ce-${name}`, encodeURIComponent(value)]),
    );

    const first = await submitRaw(JSON.stringify({ ...event, data: ticket() }), {
      "content-type": "application/cloudevents+json",
    });
    const second = await submitRaw(JSON.stringify(ticket()), binary);

    const { id } = await admin.findTask({ source: "/shop/é", id: "e-1" });
    expect([(await first.json()).id, (await second.json()).id]).toEqual([id, id]);
  });

  test("refuses a session past its backlog, but not a repeat, and takes more once there is room", async () => {
    const submit = (key) => admin.submit({ ...ticket(), session: "busy", idempotency_key: key });
    const [first] = [await submit("b1"), await submit("b2"), await submit("b3")];

    await expect(submit("b4")).rejects.toMatchObject({
      status: 429,
      message: expect.stringContaining("limits.session_backlog"),
    });
    expect((await submit("b1")).id).toBe(first.id);
    await admin.cancelTask({ id: first.id });
    expect(await until(() => submit("b4"))).toMatchObject({ status: "queued", waiting: { for: "turn" } });
  });
});

describe("waiting", () => {
  test("answers 200 when the task settles, and 202 when the time is up", async () => {
    const waiting = submitRaw(JSON.stringify(ticket()), { "idempotency-key": "w-1" }, "?wait=30s");
    const { id } = await until(() => admin.findTask({ idempotency_key: "w-1" }));

    await append(id, committed());

    expect([(await waiting).status, await (await waiting).json()]).toMatchObject([
      200,
      { status: "committed", output: "Done." },
    ]);
    expect((await submitRaw(JSON.stringify(ticket()), {}, "?wait=20ms")).status).toBe(202);
  });

  test("finds an end that no notice told of", async () => {
    const waiting = admin.submit({ ...ticket(), idempotency_key: "w-2", wait: "60s" });
    const { id } = await until(() => admin.findTask({ idempotency_key: "w-2" }));
    const stamp = { service: "committer", at: Date.now(), spanId: "00f067aa0ba902b7" };

    await bench.host.journal.append(await bench.host.journal.read(id), [committed()], stamp);

    expect(await admin.wait(id)).toMatchObject({ status: "committed" });
    expect(await waiting).toMatchObject({ status: "committed" });
  });
});

describe("a gateway that loses Postgres or stops", async () => {
  const relay = await startRelay(bench.databaseUrl);
  const other = await bench.another({ databaseUrl: relay.url });

  test("answers 503 and is not ready, and the client carries on afterwards", async () => {
    relay.setUp(false);
    const refused = await other.send("/v1/tasks", JSON.stringify(ticket()));
    await until(async () => (await other.send("/readyz")).status === 503);
    const client = createClient({ url: other.url, token: ADMIN_TOKEN });

    const task = await client.submit(ticket(), { onRetry: () => relay.setUp(true) });

    expect([refused.status, refused.headers.get("retry-after"), (await refused.json()).code]).toEqual([
      503,
      "1",
      "database_unavailable",
    ]);
    expect([task.status, (await other.send("/healthz")).status]).toEqual(["queued", 200]);
  });

  test("answers those who wait at once, and a stream goes on at another replica", async () => {
    const waiting = other.as(ADMIN_TOKEN).submit({ ...ticket(), idempotency_key: "d-1", wait: "60s" });
    const { id } = await until(() => admin.findTask({ idempotency_key: "d-1" }));
    let replica = other.url;
    const client = createClient({ url: "", token: ADMIN_TOKEN, fetch: (path, init) => fetch(replica + path, init) });
    const events = client.streamEvents({ id });
    await events.next();

    replica = bench.url;
    void other.host.stop();

    expect(await waiting).toMatchObject({ id, status: "queued" });
    await append(id, ...reviewed({ verdict: "approve" }), committed());
    expect((await collect(events)).map(({ seq }) => seq)).toEqual([2, 3, 4]);
  });
});

describe("a task's course", () => {
  test("is sent as server-sent events after Last-Event-ID", async () => {
    const { id } = await admin.submit(ticket());
    await append(id, ...reviewed({ verdict: "approve" }), committed());

    const response = await send(`/v1/tasks/${id}/events`, undefined, {
      accept: "text/event-stream",
      "last-event-id": "3",
    });

    expect(await response.text()).toMatch(
      /^id: 4\ndata: \{"seq":4,"type":"task.committed".*"span_id":"\w{16}".*\n\nevent: end\n/,
    );
  });

  test("streams a reply, resumes it, and ends with the task", async () => {
    const { id } = await admin.submit(ticket());
    const generation = randomUUID();
    const write = (kind, text) =>
      createChunks(bench.host.database).append(id, { kind, text, action: 0, seq: 1, generation });
    await write("start", "");
    await write("text", "Hel");
    const stream = admin.streamReply({ id });
    const [, { value: seen }] = [await stream.next(), await stream.next()];
    await write("text", "lo");
    await append(id, committed("Hello"));

    const rest = [
      { kind: "text", text: "lo" },
      { kind: "settled", task: { output: "Hello" } },
    ];
    expect(await collect(stream)).toMatchObject(rest);
    expect(await collect(admin.streamReply({ id, after: seen.position }))).toMatchObject(rest);
  });

  test("a question takes one clear answer", async () => {
    const { id } = await admin.submit(ticket());
    await append(id, ...reviewed({ verdict: "confirm", question: "Refund 400?" }));

    expect((await admin.getTask({ id })).question).toEqual({
      text: "Refund 400?",
      digest: DIGEST,
      alternatives: [],
      missing: [],
    });
    await expect(admin.answerQuestion({ id, answer: "confirm", text: "but only half" })).rejects.toMatchObject({
      status: 422,
    });
    expect(await admin.answerQuestion({ id, answer: "decline" })).toMatchObject({
      status: "rejected",
      codes: ["declined"],
    });
    await admin.giveFeedback({ id, score: 0.5 });
    expect((await admin.listEvents({ id })).events.at(-1)).toMatchObject({ type: "feedback.given", score: 0.5 });
  });
});

describe("many tasks", async () => {
  const { releases } = await admin.deploy({ sources: [sourceOf(SUPPORT.replace("name: support", "name: many"))] });
  const submit = (session) => admin.submit({ ...ticket(), workflow: "many", session });
  const tasks = [await submit(), await submit("s/1"), await submit(), await submit()];
  const found = async (search) => (await admin.listTasks({ workflow: "many", ...search })).tasks.map(({ id }) => id);

  test("are listed newest first and searched, also once their heads are gone", async () => {
    const ended = await append(tasks[0].id, committed());
    await markAudited(bench.host.database.pool, [ended]);

    const first = await admin.listTasks({ workflow: "many", limit: 3 });
    const second = await admin.listTasks({ workflow: "many", limit: 3, cursor: first.next });

    expect([...first.tasks, ...second.tasks].map(({ id }) => id)).toEqual(tasks.map(({ id }) => id).reverse());
    expect(second.next).toBeNull();
    expect(await admin.getTask({ id: ended.id })).toMatchObject(second.tasks[0]);
    expect(await found({ status: "committed" })).toEqual([ended.id]);
    expect(await found({ status: "queued" })).toHaveLength(3);
    expect(await found({ session: "s/1" })).toEqual([tasks[1].id]);
    expect(await found({ session: "s/1", submitter: "admin" })).toEqual([tasks[1].id]);
    expect(await found({ id: tasks[2].id.slice(0, -2) })).toEqual([tasks[2].id]);
    expect(await found({ id: "100%" })).toEqual([]);
  });

  test("are cancelled by version, but for those that have begun to take effect", async () => {
    const request = { type: "call.requested", data: { action: 0, step: "pay", purpose: "do", tool: "pay", args: {} } };
    await append(tasks[3].id, request, { type: "call.claimed", data: { call: 2, attempt: 1 } });

    const counts = await admin.cancelTasks({ workflow: "many", version: releases[0].version });

    expect(counts).toEqual({ cancelled: 2, too_late: 1 });
    expect(await admin.getSession({ session: "s/1" })).toMatchObject({
      workflows: [{ workflow: "many", tasks: [tasks[1].id] }],
    });
    await admin.resetSession({ session: "s/1" });
    expect(await admin.getSession({ session: "s/1" })).toMatchObject({ workflows: [{ tasks: [] }] });
  });
});
