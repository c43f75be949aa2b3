import { readFile } from "node:fs/promises";
import { ExactNumber, stringifyJson } from "@plancommit/task";
import { acceptance } from "@plancommit/testkit/tasks";
import { until } from "@plancommit/testkit/until";
import pg from "pg";
import { v7 } from "uuid";
import { expect, test } from "vitest";
import { startRig } from "./testing/rig.ts";
import {
  APPROVED,
  committed,
  DOUBTED,
  MISREAD,
  modelCall,
  PROMPT,
  payment,
  proposal,
  receipt,
  verdict,
  WAITING,
} from "./testing/stories.ts";

const rig = await startRig({}, 2);
const VIEWS = ["tasks", "plans", "reviews", "tool_calls", "model_calls", "commits", "events"];
const STAMP = { service: "gateway", at: Date.now(), spanId: "00f067aa0ba902b7" };

async function shownOf(id) {
  const views = VIEWS.map((view) =>
    rig.sql(`select to_jsonb(v)::text as row from audit.${view} v where task_id = $1`, id),
  );
  return (await Promise.all(views)).flatMap((rows) => rows.map(({ row }) => row)).join("\n");
}

test("links plan to review to call to commit, across a wait", async () => {
  const id = await rig.run(WAITING);
  await rig.audited();
  expect(await rig.sql("select status, reason, ended_at from audit.tasks where task_id = $1", id)).toEqual([
    { status: "awaiting_review", reason: "The rule says human.", ended_at: null },
  ]);

  await rig.append(id, APPROVED);
  await rig.audited();

  const lineage = await rig.sql(
    `select p.intent, v.reviewer, v.comment, c.args, c.result, c.effect, c.attempts, m.model, k.output
     from audit.commits k
     join audit.plans p on (p.task_id, p.seq) = (k.task_id, k.plan_seq)
     join audit.reviews r on (r.task_id, r.seq) = (k.task_id, k.review_seq)
     join audit.reviews v on (v.task_id, v.verdict_seq, v.kind) = (r.task_id, r.verdict_seq, 'vote')
     join audit.tool_calls c on (c.task_id, c.review_seq) = (r.task_id, r.seq)
     join audit.model_calls m on (m.task_id, m.plan_seq) = (p.task_id, p.seq)
     where k.task_id = $1`,
    id,
  );
  expect(lineage).toEqual([
    {
      intent: "refund",
      reviewer: "ann",
      comment: "Checked.",
      args: { order_id: "A17", amount: 20 },
      result: { receipt: "R1" },
      effect: "irreversible",
      attempts: 1,
      model: "default",
      output: "Refunded.",
    },
  ]);
});

test("two replicas and repeated messages seal each task once", async () => {
  const ids = await Promise.all(Array.from({ length: 200 }, () => rig.run(committed())));
  await Promise.all([...ids, ...ids].map((id) => rig.host.outbox.send("audit", { id, seq: 8 })));
  await rig.audited();

  const [{ seals }] = await rig.sql(
    "select count(*)::int as seals from plancommit.blocks, unnest(task_ids, seqs) s(id, seq) where id = any($1) and seq = 8",
    ids,
  );
  expect(seals).toBe(200);
  expect((await rig.verify()).findings).toEqual([]);
});

test("announces, in order, what a dead worker did not", async () => {
  const { request } = await rig.host.journal.read(await rig.run([]));
  const { task } = await rig.host.journal.accept(v7(), acceptance({ ...request, via: "nats" }), STAMP);
  await rig.host.journal.append(task, [...WAITING, ...APPROVED], STAMP);
  await rig.audited();

  const statuses = (await rig.stored())
    .filter(({ text }) => text.includes(task.id))
    .map(({ subject }) => subject.split(".")[2]);
  expect(statuses).toEqual(["queued", "awaiting_review", "running", "committed"]);
});

test("masks sensitive values wherever they appear, however they are spelled", async () => {
  const params = { order_id: "A17", amount: 20, card: "4111111111111111" };
  const text = "I am ANN@example.com, card 4111 1111 1111 1111, refund 20 on A17";
  const findings = [{ code: "rule", reason: "Card 4111-1111-1111-1111 is known.", verdict: "approve" }];
  const id = await rig.run(
    [
      modelCall({}, text),
      proposal(params),
      verdict("approve", { pan: params.card }, { findings }),
      ...payment(5, { pan: params.card, amount: 20 }),
      ...receipt(5, { "ann@example.com": 4111111111111111 }, { output: "Sent to ann@example.com." }),
    ],
    { workflow: "cards", input: { text, email: "ann@example.com" } },
  );
  await rig.audited();

  expect(await shownOf(id)).not.toMatch(/4111.?1111|example\.com/i);
  expect(
    await rig.sql(
      "select input, output, args from audit.tasks join audit.tool_calls using (task_id) where task_id = $1",
      id,
    ),
  ).toEqual([
    {
      input: { text: "I am [masked], card [masked], refund 20 on A17", email: "[masked]" },
      output: "Sent to [masked].",
      args: { pan: "[masked]", amount: 20 },
    },
  ]);
});

test("hides a request's words until a plan says which are sensitive", async () => {
  const id = await rig.run([], { workflow: "cards", input: { text: "My card is 5500 0000" } });
  await rig.audited();

  expect(await rig.sql("select status, input from audit.tasks where task_id = $1", id)).toEqual([
    { status: "queued", input: { text: "[masked]" } },
  ]);
});

test("shows what Postgres cannot hold as escapes, and keeps every digit", async () => {
  const odd = {
    "k\0": "a\0b\ud800",
    literal: "\\u0000 😀",
    id: new ExactNumber("9007199254740993"),
    huge: new ExactNumber("1e999999"),
  };
  const vote = { type: "review.voted", data: { by: "an\0n", decision: "approve", comment: "\udc00" } };
  const [id] = await Promise.all([
    rig.run(
      [
        modelCall({ inputTokens: 1e30 }, "\0\\\0\ud800"),
        proposal(odd),
        verdict("human", odd),
        vote,
        ...payment(6, odd),
        ...receipt(6, odd, { output: odd }),
      ],
      { input: odd },
    ),
    rig.run(committed()),
  ]);
  await rig.audited();

  const [{ input, has_escapes }] = await rig.sql(
    "select input::text, has_escapes from audit.tasks where task_id = $1",
    id,
  );
  expect([input, has_escapes]).toEqual([
    String.raw`{"id": 9007199254740993, "huge": "1e999999", "k\\u0000": "a\\u0000b\\ud800", "literal": "\\u0000 😀"}`,
    true,
  ]);
  expect(await shownOf(id)).toContain(String.raw`an\\u0000n`);
  expect(await rig.sql("select messages from audit_raw.model_calls where task_id = $1", id)).toEqual([
    {
      messages: [
        { role: "system", content: PROMPT },
        { role: "user", content: String.raw`\u0000\\u0000\ud800` },
      ],
    },
  ]);
  expect((await rig.verify()).findings).toEqual([]);
});

test("shows a large result whole", async () => {
  const result = "é".repeat(2_000_000);
  const id = await rig.run([...committed().slice(0, 5), ...receipt(5, result)]);
  await rig.audited();

  const [row] = await rig.sql("select result from audit.tool_calls where task_id = $1", id);
  expect(row.result === result).toBe(true);
});

test("the analysts' role reads the schema audit and nothing else", async () => {
  const client = new pg.Client(rig.databaseUrl);
  await client.connect();
  await client.query(`set role plancommit_analyst_${client.database}`);
  for (const view of [...VIEWS, "deployments"])
    expect((await client.query(`select * from audit.${view} limit 5`)).rowCount).toBeGreaterThan(0);
  const readable = await client.query(
    `select distinct nspname from pg_class c join pg_namespace n on n.oid = relnamespace
     where nspname !~ '^(pg_|information_schema)' and has_table_privilege(c.oid, 'select')`,
  );
  expect(readable.rows).toEqual([{ nspname: "audit" }]);
  await expect(client.query("delete from audit.tasks")).rejects.toThrow("permission denied");
  await client.query(`set role plancommit_raw_${client.database}`);
  expect((await client.query("select * from audit_raw.model_calls limit 1")).rowCount).toBe(1);
  await client.end();
});

test("every column has a comment", async () => {
  const bare = await rig.sql(
    `select attrelid::regclass, attname from pg_attribute join pg_class c on c.oid = attrelid
     where relnamespace::regnamespace::text like 'audit%' and col_description(attrelid, attnum) is null`,
  );
  expect(bare).toEqual([]);
});

test("each question in the manual gets an answer", async () => {
  const edit = { type: "review.voted", data: { by: "bob", decision: "edit" } };
  const [id] = await Promise.all(
    [
      [...WAITING, ...APPROVED],
      WAITING,
      DOUBTED,
      MISREAD,
      [...WAITING, edit, proposal({ amount: 5 }, { source: "person", by: "bob" })],
    ].map((story) => rig.run(story)),
  );
  await rig.append(id, [{ type: "feedback.given", data: { by: "shop", score: 0.25 } }]);
  await rig.audited();
  const manual = await readFile(new URL("../../../docs/audit.md", import.meta.url), "utf8");
  const queries = [...manual.slice(manual.indexOf("## Questions")).matchAll(/```sql\n(.*?)```/gs)].map(
    ([, sql]) => sql,
  );

  const answers = await Promise.all(queries.map((sql) => rig.sql(sql.replaceAll(":'task'", `'${id}'`))));

  expect(queries.length).toBeGreaterThanOrEqual(12);
  expect(queries.filter((_sql, index) => answers[index].length === 0)).toEqual([]);
  expect(answers[1]).toMatchObject([{ reviewer: "ann", decision: "approve" }]);
});

test("keeps the tables current while NATS is away, and marks nothing until it is announced", async () => {
  await rig.nats.crash();
  await until(() => !rig.host.bus.isConnected());
  const id = await rig.run(committed());
  await until(async () => (await rig.sql("select from audit.commits where task_id = $1", id)).length);
  expect(await rig.sql("select audited_seq < 8 as unmarked from plancommit.heads where id = $1", id)).toEqual([
    { unmarked: true },
  ]);

  await rig.nats.wipe();
  await rig.audited();

  await until(async () => (await rig.stored()).some(({ text }) => text.includes(id)));
  expect((await rig.verify()).findings).toEqual([]);
});

test("an event from a newer release waits alone", async () => {
  const id = await rig.run([]);
  await rig.sql(
    `with head as (update plancommit.heads set seq = 2, busy = true where id = $1)
     insert into plancommit.events values ($1, now(), 2, 'task.aborted', 'planner', 99, gen_random_uuid(), '', '', $2)`,
    id,
    stringifyJson({}),
  );
  const [, neighbour] = await Promise.all([rig.host.outbox.send("audit", { id, seq: 2 }), rig.run(committed())]);

  await until(async () => (await rig.sql("select from audit.commits where task_id = $1", neighbour)).length);
  await until(() => rig.logged.some((line) => line.includes(id) && line.includes("event_too_new")));
  expect(await rig.sql("select from audit.tasks where task_id = $1 and seq = 2", id)).toEqual([]);
});
