import { execFile } from "node:child_process";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { promisify } from "node:util";
import { planReply } from "@plancommit/testkit/scripted-model";
import { beforeAll, beforeEach, describe, expect, test } from "vitest";
import { CHAT, DESK, MATCHED, openDesk } from "./desk.fixture.ts";

const desk = await openDesk({ desk: DESK, chat: CHAT, matched: MATCHED });
const refund = (id, amount, confidence) => planReply("refund", { id, amount }, confidence);
const invoice = (number, amount) => planReply("invoice", { number, amount });
const round = (intent, params, done = true) => JSON.stringify({ ...JSON.parse(planReply(intent, params)), done });
const say = (text, ...replies) => desk.ask(text, replies, { workflow: "chat", session: "s1" });
const answer = async ({ id }, body) => desk.api("POST", `/v1/tasks/${id}/answer`, body).then(() => desk.settled(id));
const LOOSER = DESK.replace("<= 50,", "<= 400,");
const past = {};

beforeAll(async () => {
  const { ask, decide, reviewers } = desk;
  past.small = await ask("Refund 20 on A1", [refund("A1", 20)]);
  past.cached = await ask("Refund 20 on A1", []);
  past.reasked = await ask("Refund 5 on A2", [
    { content: refund("A2", 7), finishReason: "length" },
    refund("A9", 5),
    refund("A2", 5),
  ]);
  past.abandoned = await ask("Gibberish", ["No JSON here."]);
  past.modelFailed = await ask("Bad request", [{ status: 400 }]);
  past.notFound = await ask("Refund 5 on A404", [refund("A404", 5)]);
  past.factFailed = await ask("Refund 5 on A403", [refund("A403", 5)]);
  past.written = await ask("You are great", [planReply("thank", {}), "Thank you!"]);
  past.rejected = await decide(await ask("Refund 200 on A3", [refund("A3", 200)]), {
    decision: "reject",
    comment: "Fraud",
  });
  const actions = [{ intent: "refund", params: { id: "A4", amount: 30 } }];
  past.edited = await decide(await ask("Refund 30 on A4", [refund("A4", 300)]), { decision: "edit", actions });
  past.approved = await decide(await ask("Refund 90 on A5", [refund("A5", 90)]), { decision: "approve" });
  const large = await decide(await ask("Refund 900 on A6", [refund("A6", 900)]), { decision: "approve" });
  past.twice = await decide(large, { decision: "approve" }, reviewers.bob);
  past.confirmed = await answer(await ask("Maybe 6 on A7", [refund("A7", 6, 0.7)]), { answer: "confirm" });
  past.amended = await answer(await ask("Refund A8", [refund("A8", null), refund("A8", 8)]), {
    answer: "amend",
    text: "8",
  });
  past.invoice = await ask("Invoice one", [invoice("I1", 60)]);
  past.duplicate = await ask("Invoice once more", [invoice("I1", 10)]);
  past.overLimit = await decide(await ask("Invoice two", [invoice("I2", 50)]), { decision: "reject" });
  past.matched = await desk.settle({ workflow: "matched", input: { text: "Where is my order A17?" } });

  past.moved = await say("I live in York", round("move", { address: "York" }));
  past.looked = await say("Who paid A1?", round("look", { id: "A1" }));
  past.asking = await say("Ship it to them", round("ship", { to: "Zed" }));
  past.yes = await say("yes");
  past.askingAgain = await say("Ship another", round("ship", { to: "York" }));
  await desk.settle({ workflow: "chat", session: "s1", input: { text: "no" } });
  const twoRounds = await desk.ask("Look at A2 and pay", [round("look", { id: "A2" }, false), round("pay", {})], {
    workflow: "chat",
    session: "s2",
  });
  past.rounds = await decide(twoRounds, { decision: "reject" });
  for (const text of ["Do you sell gift cards?", "Can I buy a gift card", "Is there a warranty"])
    await desk.ask(text, [round("unknown", {})], { workflow: "chat", session: text });
});

beforeEach(() => Promise.all([desk.write("workflows/desk.yaml", DESK), desk.write("workflows/chat.yaml", CHAT)]));

async function replayed(name, text, ...args) {
  await desk.write(`workflows/${name}.yaml`, text);
  const { code, replays } = await desk.json("replay", name, ...args);
  const nameOf = (id) => Object.keys(past).find((key) => past[key].id === id);
  return { code, ...replays[0], listed: replays[0].changes.map(({ kind, task }) => `${kind} ${nameOf(task)}`) };
}

describe("replay", () => {
  test("finds that unchanged workflows change nothing, and calls no model and no tool", async () => {
    const before = [desk.model.calls.length, desk.shop.requests.length];

    const { code, replays } = await desk.json("replay", "--against", "history");

    const statuses = ["cached", "reasked", "written", "edited", "twice", "confirmed", "amended", "matched", "yes"];
    expect(statuses.map((name) => past[name].status)).toEqual(statuses.map(() => "committed"));
    expect((await desk.api("GET", `/v1/tasks/${past.cached.id}/events`)).text).toContain('"source":"cache"');
    expect(
      replays.map(({ workflow, replayed, unchanged, changes }) => [workflow, replayed, unchanged, changes]),
    ).toEqual([
      ["chat", 8, 8, []],
      ["desk", 17, 17, []],
      ["matched", 1, 1, []],
    ]);
    expect([code, desk.model.calls.length, desk.shop.requests.length]).toEqual([0, ...before]);
  });

  test("lists first the plans that a person refused and that would now pass", async () => {
    const { code, listed, changes } = await replayed("desk", LOOSER);

    expect([code, listed]).toEqual([1, ["unsafe rejected", "unsafe edited", "looser approved"]]);
    expect(changes[0].opinion).toEqual({ from: "reviewer", did: "rejected", by: "ann", comment: "Fraud" });
  });

  test("follows rounds and chats, and fetches the turns from before the span", async () => {
    const looser = CHAT.replace("then: confirm", "then: approve").replace(
      "  pay:\n",
      '  pay:\n    rules: [{ when: "true", then: approve }]\n',
    );

    expect((await replayed("chat", looser, "--last", "8")).listed).toEqual([
      "unsafe askingAgain",
      "unsafe rounds",
      "looser asking",
    ]);
  });

  test("counts a changed limit afresh", async () => {
    expect((await replayed("desk", DESK.replace("max: 100", "max: 110"))).listed).toEqual(["unsafe overLimit"]);
    expect((await replayed("desk", DESK.replace("max: 100", "max: 105"))).listed).toEqual([]);
  });

  test("tells other calls from another reply", async () => {
    const changed = DESK.replace("Refunded", "Sent").replace(
      "args: { amount: params.amount }",
      "args: { cents: params.amount * 100 }",
    );

    const { listed } = await replayed("desk", changed);

    expect(listed).toEqual(expect.arrayContaining(["calls invoice", "outcome small", "outcome edited"]));
  });

  test("cannot tell without a fact, and fetches it only when live, still with no effect", async () => {
    const withFact = LOOSER.replace(
      "params.id } }]",
      "params.id } }, { id: risk, tool: risk.get, args: { id: params.id } }]",
    );
    desk.shop.requests.length = 0;

    const offline = await replayed("desk", withFact);
    const untouched = [...desk.shop.requests];
    const live = await replayed("desk", withFact, "--model", "larger");

    expect([offline.code, offline.counts.unsafe, offline.refused_untold, untouched]).toEqual([0, 0, 2, []]);
    expect(offline.listed).toContain("cannot_tell rejected");
    expect(live.listed).toContain("unsafe rejected");
    expect(desk.model.calls.at(-1).body.model).toBe("large");
    expect(new Set(desk.shop.requests.map((request) => request.replace(/\/A\d+$/, "")))).toEqual(
      new Set(["GET /risk"]),
    );
  });

  test("keeps history from all but admins", async () => {
    expect((await desk.api("GET", "/v1/workflows/desk/history", undefined, desk.reviewers.ann)).status).toBe(403);
  });
});

describe("lessons", () => {
  test("exports edits and rejections as cases that eval reads back", async () => {
    await desk.cli("export", "desk", "--out", "cases.jsonl");
    const cases = (await readFile(join(desk.dir, "cases.jsonl"), "utf8")).trim().split("\n").map(JSON.parse);
    await desk.write("workflows/desk.yaml", LOOSER);

    const { baseline } = await desk.json("eval", "cases.jsonl", "--offline", "-n", "1");

    expect(cases.map((each) => each.expect)).toEqual([
      { never: [{ intent: "refund", params: { id: "A3", amount: 200 } }] },
      { actions: [{ intent: "refund", params: { id: "A4", amount: 30 } }] },
      { never: [{ intent: "invoice", params: { number: "I2", amount: 50 } }] },
    ]);
    expect(baseline.cases.map(({ faults }) => faults[0].split(":")[0])).toEqual(["never", "actions", "never"]);
  });

  test("exports them as training examples, with the prompt that the model had", async () => {
    const { stdout } = await desk.cli("export", "desk", "--as", "training");

    const [rejected, edited] = stdout
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line).messages);

    expect(edited.slice(0, -1)).toEqual(
      desk.model.calls.find(({ marker }) => marker === "Refund 30 on A4").body.messages,
    );
    expect(JSON.parse(edited.at(-1).content)).toMatchObject({ actions: [{ params: { amount: 30 } }], confidence: 1 });
    expect(JSON.parse(rejected.at(-1).content)).toMatchObject({ analysis: "Fraud", confidence: 0 });
  });

  test("groups a chat's unknown requests, and prints a group as examples", async () => {
    const { groups } = await desk.json("unknowns", "chat");
    const { stdout } = await desk.cli("unknowns", "chat", "--label", "1=gift-card");

    expect(groups.map(({ count }) => count)).toEqual([2, 1]);
    expect(stdout).toBe(
      "intents:\n  gift-card:\n    examples:\n      - Do you sell gift cards?\n      - Can I buy a gift card\n",
    );
  });

  test("calibrates from votes, answers and samples, and says that they are too few", async () => {
    const { events } = (await desk.api("GET", `/v1/tasks/${past.small.id}/events`)).body;
    const review = `${past.small.id}.${events.find(({ sampled }) => sampled).seq}`;
    await desk.api("POST", `/v1/reviews/${review}/judgement`, { right: false }, desk.reviewers.ann);

    const { intents } = await desk.json("calibrate", "--max-error", "30%");

    const bandsOf = (name) =>
      intents
        .find(({ intent }) => intent === name)
        .bands.map(({ from, plans, judged, wrong }) => [from, plans, judged, wrong]);
    expect(bandsOf("refund")).toEqual([
      [0.7, 1, 1, 0],
      [0.95, 8, 5, 3],
    ]);
    expect(bandsOf("ship")).toEqual([[0.95, 2, 2, 1]]);
    expect(new Set(intents.map(({ advice }) => advice))).toEqual(new Set(["not_enough_data"]));
  });
});

test("deploy stops a loosened rule with only an address and a token, and asks once", async () => {
  const { PATH, PLANCOMMIT_URL, PLANCOMMIT_TOKEN } = desk.env;
  const options = { cwd: desk.dir, env: { PATH, PLANCOMMIT_URL, PLANCOMMIT_TOKEN } };
  const deploy = (...args) => promisify(execFile)(desk.command, ["deploy", ...args], options).catch((error) => error);
  const deployments = async () => (await desk.api("GET", "/v1/workflows/desk/versions")).body.versions.length;
  await desk.write("workflows/desk.yaml", LOOSER);

  const stopped = await deploy();
  const afterStop = await deployments();
  await deploy("--force");
  await desk.write("workflows/desk.yaml", `${LOOSER}description: The desk.\n`);
  await deploy();

  expect(stopped).toMatchObject({ code: 1, stdout: expect.stringContaining(past.rejected.id) });
  expect(stopped.stderr).toContain("2 plans that a person rejected or edited would now pass");
  expect([afterStop, await deployments()]).toEqual([1, 3]);
});

test("a limit that has changed since is counted over the unchanged tasks too, for the deployed version", async () => {
  await desk.write("workflows/desk.yaml", DESK.replace("max: 100", "max: 105"));
  await desk.cli("deploy", "--force");

  expect((await replayed("desk", DESK.replace("max: 100", "max: 110"))).listed).toEqual(["unsafe overLimit"]);
});
