import { answer } from "@plancommit/task";
import { planReply, startScriptedModel } from "@plancommit/testkit/scripted-model";
import { acceptedTask, after, NOW, runStep, stepContext } from "@plancommit/testkit/tasks";
import { afterAll, expect, test } from "vitest";
import { desk, modelsFrom, question } from "./desk.fixture.ts";
import { memorySessions } from "./memory-ports.ts";
import { readAnswer } from "./plain-answer.ts";
import { createStep } from "./step.ts";

const model = await startScriptedModel();
afterAll(() => model.close());

const TRACK = { intent: "track", params: { order_id: "A17" } };
const DOUBTFUL = JSON.stringify({
  ...JSON.parse(planReply("refund", { order_id: "A17", amount: 20 }, 0.7)),
  alternatives: [TRACK],
});

function chat(models = { default: { base_url: model.url, model: "small" } }, settings = "") {
  const workflow = desk(`mode: chat\n${settings}`);
  const sessions = memorySessions();
  const step = createStep({
    workflows: { get: async () => workflow },
    models: modelsFrom(models),
    tools: {},
    sessions,
  });
  function post(text, acceptedAt = NOW) {
    const run = {
      task: { ...acceptedTask({ input: { text }, session: "s" }), acceptedAt },
      append(drafts) {
        run.task = after(run.task, ...drafts);
      },
    };
    sessions.add(run);
    return run;
  }
  async function say(text, ...review) {
    const run = post(text);
    run.append([...(await runStep(step, run.task)).drafts, ...review]);
    return run;
  }
  async function resume(run, ...review) {
    while (!run.task.proposal) run.append((await runStep(step, run.task)).drafts);
    run.append(review);
  }
  return { sessions, step, post, say, resume };
}

async function asked() {
  model.respond = () => DOUBTFUL;
  const talk = chat();
  const asking = await talk.say("Refund 20 on A17", question("Shall we?"));
  model.calls.splice(0);
  return { ...talk, asking };
}

test.each([
  ["confirm", ["yes", "Yes, please!", " OK. ", "ｙｅｓ", "yes, go ahead", "是的", "好的，谢谢", "确认。"]],
  ["decline", ["no", "No, thanks", "don’t", "不用了", "取消"]],
  ["choose", ["1", "option 1", "#1", "第1个"]],
  ["amend", ["yes but only 10", "ok?", "not ok", "yes no", "不确定", "2", "thanks", "", "yesterday"]],
])("reads a message as %s", (kind, texts) => {
  expect(texts.map((text) => readAnswer(text, { lacksValue: false, alternatives: 1 }).answer)).toEqual(
    texts.map(() => kind),
  );
});

test("a yes confirms the asking task without a model, once, also after a crash", async () => {
  const { asking, step, post } = await asked();
  const yes = post("yes");

  const lost = await step(yes.task, stepContext());
  const { seq } = asking.task;
  const { task, drafts } = await runStep(step, yes.task);

  expect([drafts, asking.task.seq, asking.task.review.state, model.calls]).toEqual([lost, seq, "passed", []]);
  expect(task.end).toMatchObject({ status: "cancelled", code: "answer_passed_on", successor: asking.task.id });
});

test("a number chooses an alternative, and a no ends the request", async () => {
  const [first, second] = [await asked(), await asked()];

  await Promise.all([first.say("1"), second.say("no")]);

  expect(first.asking.task.proposal).toMatchObject({ plan: { actions: [TRACK] }, by: "shop" });
  expect(second.asking.task.end).toMatchObject({ status: "rejected", code: "declined" });
});

test("a yes confirms no question that came after it was sent, nor one put to somebody else", async () => {
  const { asking, step, post } = await asked();
  const stranger = post("yes").task;
  stranger.request.input.customer = "somebody else";

  await runStep(step, post("yes", NOW - 1).task);
  await runStep(step, stranger);

  expect(asking.task.status).toBe("awaiting_confirmation");
});

test("a yes that loses the race with an answer through the API runs nothing", async () => {
  const { asking, sessions, say } = await asked();
  const { decide } = sessions;
  sessions.decide = (id, transition) => {
    asking.append(answer(asking.task, { answer: "decline" }, { by: "shop", now: NOW }));
    return decide(id, transition);
  };

  const yes = await say("yes");

  expect([asking.task.end.code, yes.task.end.code]).toEqual(["declined", "answer_passed_on"]);
});

test("other words are planned with the open request, even where no history is kept", async () => {
  const { say, resume } = chat(undefined, "session: { history_tokens: 0 }");
  model.respond = () => planReply("refund", { order_id: null, amount: 20 });
  const asking = await say("Refund 20", question("Which order?", "It lacks a value."));
  model.respond = () => planReply("refund", { order_id: "A17", amount: 20 });

  await say("A17");
  await resume(asking);

  expect(asking.task.proposal.plan.actions[0].params).toMatchObject({ order_id: "A17", amount: 20 });
  expect(model.calls.at(-1).body.messages.at(-1).content).toMatch(/"Refund 20".*"Which order\?".*"A17"/s);
});

test("the matcher gathers values over several answers", async () => {
  const { say, resume } = chat({});
  const asking = await say("Refund my order", question("Which order, and how much?", "It lacks a value."));

  await say("A17");
  await resume(asking, question("How much?", "It lacks a value."));
  await say("1");
  await resume(asking);

  expect(asking.task.proposal.plan.actions).toEqual([
    { intent: "refund", params: { order_id: "A17", amount: 1, currency: "EUR" } },
  ]);
});
