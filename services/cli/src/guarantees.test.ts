import { once } from "node:events";
import { readFile, writeFile } from "node:fs/promises";
import { createServer } from "node:http";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { startWire } from "@plancommit/testkit/chaos/wire";
import { planReply, startScriptedModel } from "@plancommit/testkit/scripted-model";
import { startStack } from "@plancommit/testkit/stack";
import { until } from "@plancommit/testkit/until";
import { afterAll, expect, test } from "vitest";

/** Each request that reached the shop. One whose note begins with `held` is answered only when the test says. */
const received = [];
const shop = createServer(async (request, response) => {
  const body = await text(request);
  const answer = () =>
    response.writeHead(200, { "content-type": "application/json" }).end(`{"id":18014398509481985,"echo":${body}}`);
  received.push({ path: request.url, body, answer });
  if (!body.includes('"note":"held')) answer();
});
await once(shop.listen(0, "127.0.0.1"), "listening");
const shopUrl = `http://127.0.0.1:${shop.address().port}`;
const sent = (note) => received.filter(({ body }) => body.includes(`"note":"${note}"`));

const model = await startScriptedModel(({ body }) => {
  const [, intent] = /do:(\w+)/.exec(body.messages.at(-1).content);
  return JSON.stringify({ ...JSON.parse(planReply(intent, {})), analysis: "NUL \0 half \ud800" });
});
afterAll(() => Promise.all([model.close(), shop.close().closeAllConnections()]));

const WORKERS = "gateway planner reviewer committer audit";
const stack = await startStack({
  processes: [WORKERS, "tool-executor"],
  project: {
    "plancommit.yaml": `
models: { default: { base_url: "${model.url}", model: scripted } }
tools:
  mail: { kind: http, url: "${shopUrl}/mail", timeout: 2m }
  file: { kind: http, url: "${shopUrl}/file", effect: reversible }`,
    "workflows/desk.yaml": `
name: desk
input: { text: { type: string }, note: { type: string }, id: { type: integer, default: 0 } }
intents:
  mail:
    rules: [{ when: "true", then: approve }]
    steps: [{ id: mail, tool: mail, args: { note: input.note } }]
    reply: First version.
  ask:
    steps: [{ id: mail, tool: mail, args: { note: input.note } }]
    reply: First version.
  relay:
    steps:
      - { id: first, tool: file, args: { note: input.note, id: input.id } }
      - { id: second, tool: file, args: { id: steps.first.id, back: steps.first.echo.id } }
    output: { note: steps.first.echo.note }`,
  },
});
const reviewer = await stack.token("ann", "reviewer");

const request = (intent, note, rest) => ({ workflow: "desk", input: { text: `do:${intent}`, note }, ...rest });
const submit = async (...args) => (await stack.api("POST", "/v1/tasks", request(...args))).body;
const decide = ({ review }, rest) =>
  stack.api(
    "POST",
    `/v1/reviews/${review.id}/decision`,
    { decision: "approve", digest: review.digest, ...rest },
    reviewer,
  );
const waitsFor = (id, what) => until(() => stack.task(id).then((task) => task.waiting?.for === what && task));
const rewrite = async (file, from, to) =>
  writeFile(join(stack.dir, file), (await readFile(join(stack.dir, file), "utf8")).replaceAll(from, to));

test("odd characters and huge ids pass from input to tool to tool unchanged, and are audited", async () => {
  const note = JSON.stringify("NUL \0, half \ud800, \\u0000, 😀");
  const body = `{"workflow":"desk","input":{"text":"do:relay","note":${note},"id":9007199254740993}}`;

  const [odd, neighbour] = await Promise.all([stack.settle(body), stack.settle(request("mail", "neighbour"))]);

  expect([odd.status, odd.output, neighbour.status]).toStrictEqual([
    "committed",
    { note: JSON.parse(note) },
    "committed",
  ]);
  expect(received.filter(({ path }) => path === "/file").map(({ body }) => body)).toStrictEqual([
    `{"note":${note},"id":9007199254740993}`,
    '{"id":18014398509481985,"back":9007199254740993}',
  ]);
  await until(
    async () =>
      (await stack.sql("select * from audit.tasks where task_id = $1 and status = 'committed'", [odd.id])).length,
  );
});

test("a session waits behind its own task alone, says so, and is freed by a cancel", async () => {
  const first = await stack.settle(request("ask", "first", { session: "s" }));
  const second = await submit("mail", "second", { session: "s" });

  const other = await stack.settle(request("mail", "other", { session: "t" }));
  const { waiting } = await stack.task(second.id);
  await stack.api("POST", `/v1/tasks/${first.id}/cancel`, {});
  await stack.reaches(second.id, "committed");

  expect([other.status, waiting, sent("first")]).toStrictEqual([
    "committed",
    { for: "turn", since: second.accepted_at },
    [],
  ]);
});

test("a pause holds effects until it ends, and those that it holds can be cancelled by version", async () => {
  await stack.api("POST", "/v1/pauses/tool/mail", {});
  const doomed = await waitsFor((await submit("mail", "doomed")).id, "paused");
  const { body: counts } = await stack.api("POST", "/v1/tasks/cancel", { workflow: "desk", version: doomed.version });
  const kept = await waitsFor((await submit("mail", "kept")).id, "paused");

  expect(sent("kept")).toStrictEqual([]);
  await stack.api("DELETE", "/v1/pauses/tool/mail");
  await stack.reaches(kept.id, "committed");

  expect([counts, sent("doomed").length, sent("kept").length]).toStrictEqual([{ cancelled: 1, too_late: 0 }, 0, 1]);
});

test("SIGTERM lets a call finish, and it is too late to cancel one that is claimed", async () => {
  const { id } = await submit("mail", "held for a restart");
  const [call] = await until(() => sent("held for a restart").length > 0 && sent("held for a restart"));

  const cancel = await stack.api("POST", `/v1/tasks/${id}/cancel`, {});
  const stopped = stack.stop("tool-executor");
  await until(() => stack.log().includes('"draining"'));
  call.answer();
  await stopped;

  expect([cancel.status, (await stack.reaches(id, "committed")).status]).toStrictEqual([409, "committed"]);
  await stack.start("tool-executor");
});

test("a call whose worker froze is in doubt, is not sent again, and is settled by its late answer", async () => {
  const { id } = await submit("mail", "held while frozen");
  const [call] = await until(() => sent("held while frozen").length > 0 && sent("held while frozen"));

  stack.signal("tool-executor", "SIGSTOP");
  await stack.start("tool-executor#2");
  await stack.reaches(id, "in_doubt");
  call.answer();
  stack.signal("tool-executor", "SIGCONT");
  await stack.reaches(id, "committed");

  expect(sent("held while frozen")).toHaveLength(1);
  await stack.stop("tool-executor#2", "SIGKILL");
});

test("a task keeps its version across a deploy, and an approval does not survive its tool's redirection", async () => {
  const waiting = await stack.settle(request("ask", "moved"));
  await rewrite("workflows/desk.yaml", "First version.", "Second version.");
  await stack.cli("deploy");
  await rewrite("plancommit.yaml", "/mail", "/elsewhere");
  await stack.stop("tool-executor");
  await stack.start("tool-executor");

  await decide(waiting, { comment: "NUL \0 half \ud800" });
  const back = await until(() =>
    stack.task(waiting.id).then((task) => task.codes.includes("approval_mismatch") && task),
  );
  expect([back.status, sent("moved")]).toStrictEqual(["awaiting_review", []]);

  await rewrite("plancommit.yaml", "/elsewhere", "/mail");
  await stack.stop("tool-executor");
  await stack.start("tool-executor");
  await decide(back);

  expect((await stack.reaches(waiting.id, "committed")).output).toBe("First version.");
  expect((await stack.settle(request("mail", "new"))).output).toBe("Second version.");
});

test("a retired workflow takes no task until it is deployed again, and its open ones go on", async () => {
  const waiting = await stack.settle(request("ask", "retired"));

  await stack.cli("retire", "desk");
  const refused = await stack.api("POST", "/v1/tasks", request("mail", "too late"));
  await decide(waiting);
  await stack.reaches(waiting.id, "committed");
  await stack.cli("deploy");

  expect([refused.status, (await stack.settle(request("mail", "back"))).message]).toStrictEqual([
    404,
    "Second version.",
  ]);
});

test("while Postgres is away a submission gets 503 and /readyz says why, and both recover", async () => {
  const wire = await startWire(Number(new URL(stack.databaseUrl).port));
  await stack.stop(WORKERS);
  stack.env.DATABASE_URL = Object.assign(new URL(stack.databaseUrl), { port: wire.port }).href;
  await stack.start(WORKERS);

  wire.refuse(true);
  const refused = await stack.api("POST", "/v1/tasks", request("mail", "too early"));
  const unready = await until(() => stack.api("GET", "/readyz").then(({ status, body }) => status === 503 && body));
  wire.refuse(false);
  await until(async () => (await stack.api("GET", "/readyz")).status === 200);

  expect([refused.status, refused.headers["retry-after"], refused.body.code]).toStrictEqual([
    503,
    "1",
    "database_unavailable",
  ]);
  expect(unready.problems).toContain("Postgres does not answer");
  expect((await until(() => stack.settle(request("mail", "in time")).then((task) => task.id && task))).status).toBe(
    "committed",
  );
  wire.close();
});
