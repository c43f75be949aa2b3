import { EventEmitter, once } from "node:events";
import { accept, decide } from "@plancommit/runtime/decide";
import { startHost } from "@plancommit/runtime/host";
import { createLog } from "@plancommit/runtime/log";
import { forgetCachedPlans } from "@plancommit/store/plan-cache";
import { expireSessions, forgetSession, readSession, resetSession } from "@plancommit/store/sessions";
import { answer, sessionKey, vote } from "@plancommit/task";
import { planReply, startScriptedModel } from "@plancommit/testkit/scripted-model";
import { freshDatabase, freshNats } from "@plancommit/testkit/servers";
import { until } from "@plancommit/testkit/until";
import { afterAll, describe, expect, test } from "vitest";
import { desk, modelsFrom, question } from "./desk.fixture.ts";
import { start } from "./service.ts";

const JOKE = planReply("joke", {});
const [planning, summarising] = [await startScriptedModel(() => JOKE), await startScriptedModel(() => "a summary")];
const host = await startHost({
  databaseUrl: await freshDatabase(),
  natsUrl: (await freshNats()).url,
  log: createLog("error"),
});
const { database, journal } = host;
const versions = new Map();
await start(host, {
  operator: { tools: {}, models: {} },
  workflows: { get: async (version) => versions.get(version) },
  models: modelsFrom({
    default: { base_url: planning.url, model: "small" },
    brief: { base_url: summarising.url, model: "small" },
  }),
});
afterAll(async () => {
  await host.stop();
  await Promise.all([planning.close(), summarising.close()]);
});

async function submit(workflow, session, text, submitter = "shop") {
  versions.set(workflow.version, workflow);
  const input = { text, customer: "cus-8841" };
  const request = { workflow: "desk", version: workflow.version, input, session, submitter, via: "http" };
  return (await accept(host, request, {})).task;
}

const when = (id, holds) => until(() => journal.read(id).then((task) => holds(task) && task));
const planned = ({ id }) => when(id, (task) => task.proposal || task.abandoned || task.end);
const append = ({ id }, ...drafts) => decide(host, "committer", id, () => drafts);
const commit = (task, data = {}) => append(task, { type: "task.committed", data: { output: "Done.", ...data } });
const turn = async (workflow, session, text, data) =>
  commit(await planned(await submit(workflow, session, text)), data);
const lastPrompt = () => JSON.stringify(planning.calls.at(-1).body.messages.slice(1));
const stored = async (session) => (await readSession(database, sessionKey("shop", session))).workflows[0];
const recorded = async (id, type) =>
  (await journal.events(id)).filter((event) => event.type === type).map(({ content }) => JSON.parse(content));

describe("variables", () => {
  const VARIABLES = "variables: { address: { type: string }, tone: { type: string, default: plain } }";
  const first = desk(`session: { ${VARIABLES} }`);
  const variables = { address: "1 Elm St" };

  test("reach the next task only when its turn comes, with their defaults and the history", async () => {
    const moving = await planned(await submit(first, "order", "I have moved"));
    const next = await submit(first, "order", "Where do I live?");
    await turn(first, "another", "hello");
    expect((await journal.read(next.id)).hasTurn).toBe(false);

    await commit(moving, { variables, output: "Saved for cus-8841." });

    expect((await planned(next)).variables).toEqual({ address: "1 Elm St", tone: "plain" });
    expect(lastPrompt()).toMatch(/I have moved.*Saved for \[hidden\]\..*1 Elm St.*Where do I live/);
    expect(await stored("order")).toMatchObject({ variables, tasks: [moving.id, next.id] });
  });

  test("are forgotten by a reset, which waits for no task to be under way", async () => {
    const key = sessionKey("shop", "reset");
    const moving = await planned(await submit(first, "reset", "I have moved"));
    await expect(resetSession(database, key)).rejects.toMatchObject({ code: "conflict" });
    await commit(moving, { variables });

    expect([await resetSession(database, key), await resetSession(database, "nobody")]).toEqual([true, false]);

    expect((await turn(first, "reset", "hello")).variables).toEqual({ tone: "plain" });
    expect(lastPrompt()).not.toContain("moved");
    expect(await readSession(database, "nobody")).toBeUndefined();
  });

  test("expire with an idle session, at its next turn or by pruning", async () => {
    const brief = desk(`session: { ${VARIABLES}, expires: 1ms }`);
    await turn(brief, "idle", "I have moved", { variables });
    await turn(first, "pruned", "I have moved", { variables });

    expect((await turn(brief, "idle", "hello")).variables).toEqual({ tone: "plain" });
    expect(lastPrompt()).not.toContain("moved");
    await expireSessions(database, "desk", 60_000);
    expect((await stored("pruned")).variables).toEqual(variables);
    await expireSessions(database, "desk", 0);
    expect(await stored("pruned")).toEqual({ workflow: "desk", version: first.version, variables: {}, tasks: [] });
  });

  test("are migrated once to a version that they do not fit", async () => {
    const second = desk("session: { variables: { street: { type: string } }, migrate: { street: session.address } }");
    await turn(first, "migrated", "I have moved", { variables });

    const { id } = await turn(second, "migrated", "hello");

    expect(await recorded(id, "turn.granted")).toEqual([
      { variables: { street: "1 Elm St" }, migratedFrom: first.version },
    ]);
    expect(await stored("migrated")).toMatchObject({ version: second.version, variables: { street: "1 Elm St" } });
  });

  test.each(["", ", migrate: { address: session.address }"])(
    "that cannot be migrated ask to begin again%s",
    async (more) => {
      const second = desk(`session: { variables: { address: { type: integer } }${more} }`);
      await turn(first, `unfit${more}`, "I have moved", { variables });

      const refused = await planned(await submit(second, `unfit${more}`, "hello"));

      expect(refused.end).toMatchObject({ code: "session_outdated", message: expect.stringContaining("begin again") });
      expect((await turn(second, `unfit${more}`, "again")).variables).toEqual({});
    },
  );

  test("are read again by a task that let others pass", async () => {
    planning.scripts.set("#waits", [planReply("unknown", {})]);
    const waiting = await append(await planned(await submit(first, "passed", "#waits")), question("Sure?"));
    await turn(first, "passed", "I have moved", { variables });

    await decide(host, "gateway", waiting.id, (task) => answer(task, { answer: "confirm" }, { by: "shop", now: 0 }));

    expect((await when(waiting.id, ({ hasTurn }) => hasTurn)).variables).toMatchObject(variables);
  });
});

describe("the summary", () => {
  const workflow = desk("session: { history_tokens: 300, summary_model: brief }");
  async function talk(session, count) {
    const tasks = [];
    for (let n = 1; n <= count; n++) tasks.push(await turn(workflow, session, `#${session} message <${n}>`));
    return tasks;
  }
  const askedAbout = (session) =>
    summarising.calls.map(({ body }) => body.messages[1].content).filter((text) => text.includes(`#${session} `));
  const summaryCalls = async (tasks) =>
    (await Promise.all(tasks.map(({ id }) => recorded(id, "model.called"))))
      .flat()
      .filter(({ phase }) => phase === "summary");

  test("takes the place of older turns, and is recorded", async () => {
    const tasks = await talk("long", 7);
    await until(async () => (await summaryCalls(tasks)).length > 0);

    await turn(workflow, "long", "and now?");

    expect(askedAbout("long")[0]).toContain("message <1>");
    expect(lastPrompt()).toMatch(/Summary of older turns: \\"a summary\\".*message <7>/);
    expect(lastPrompt()).not.toMatch(/message <1>|left out/);
  });

  test("that fails leaves turns out, and says so", async () => {
    summarising.scripts.set("#failing", [{ content: "The user", finishReason: "length" }]);

    const tasks = await talk("failing", 14);

    const [{ turnsLeftOut }] = await recorded(tasks.at(-1).id, "model.called");
    expect(lastPrompt()).toContain(`${turnsLeftOut} earlier turns are left out`);
    expect(lastPrompt().match(/message </g).length + turnsLeftOut).toBe(14);
    expect((await stored("failing")).summary).toBeUndefined();
  });

  test.each([
    ["a reset", (key) => resetSession(database, key)],
    ["an erasure", (key) => forgetSession(database.pool, key, { position: 1 })],
    ["the session's erasure", (key) => forgetSession(database.pool, key)],
  ])("that was begun before %s is not kept", async (session, forget) => {
    const gate = new EventEmitter();
    summarising.scripts.set(`#${session}`, [{ content: [once(gate, "open"), "too late"] }]);
    const tasks = await talk(session, 7);
    await until(() => askedAbout(session).length > 0);

    await forget(sessionKey("shop", session));
    gate.emit("open");

    const call = await until(async () => (await summaryCalls(tasks))[0]);
    expect(call).toMatchObject({ messages: [], error: { code: "summary_outdated" } });
    expect((await stored(session)).summary).toBeUndefined();
  });

  test("is made again without a task that was erased", async () => {
    const tasks = await talk("erased", 7);
    await until(async () => (await summaryCalls(tasks)).length > 0);
    const { rows } = await database.pool.query("select position::int from plancommit.tasks where id = $1", [
      tasks[0].id,
    ]);
    const data = {
      by: "admin",
      workflow: "desk",
      version: workflow.version,
      submitter: "shop",
      status: "committed",
      acceptedAt: 0,
    };

    await append(tasks[0], { type: "task.erased", data });
    await forgetSession(database.pool, sessionKey("shop", "erased"), rows[0]);

    const remade = await until(async () => {
      await turn(workflow, "erased", "and now?");
      return askedAbout("erased")
        .slice(1)
        .find((text) => text.startsWith('Summary so far: ""'));
    });
    expect(remade).toContain("message <2>");
    expect(remade + lastPrompt()).not.toContain("message <1>");
  });
});

describe("the plan cache", () => {
  const workflow = desk("plan: { cache: 1h }");
  const ask = async (text, submitter) => planned(await submit(workflow, undefined, text, submitter));
  const sources = (...tasks) => tasks.map(({ proposal }) => proposal.source);
  planning.scripts.set("A42", [planReply("track", { order_id: "A42" })]);

  test("serves the same request from the same submitter, until a task is erased", async () => {
    const [made, again] = [await ask("Where is A42?"), await ask("Where is A42?")];
    const others = [await ask("Where is A42?", "rival"), await ask("Where is A42 now?")];
    await forgetCachedPlans(database.pool, [again.id]);

    expect(sources(made, again, ...others, await ask("Where is A42?"))).toEqual([
      "model",
      "cache",
      "model",
      "model",
      "model",
    ]);
    expect(again.proposal.plan).toEqual(made.proposal.plan);
  });

  test.each([
    ["approve", "cache"],
    ["reject", "model"],
    ["edit", "model"],
  ])("after a vote to %s any use of a plan, the next comes from the %s", async (decision, source) => {
    const text = `Track A42, ${decision}`;
    await ask(text);
    const data = { verdict: "human", findings: [], calls: [], digest: "d" };
    const used = await append(await ask(text), { type: "plan.reviewed", data });
    const command = { reviewSeq: used.seq, digest: "d", decision, actions: [] };
    const actor = { by: "ann", now: 0, comment: '"decision":"approve"' };

    await decide(host, "gateway", used.id, (task) => vote(task, command, actor));

    expect(sources(used, await ask(text), await ask(text))).toEqual(["cache", source, "cache"]);
  });
});
