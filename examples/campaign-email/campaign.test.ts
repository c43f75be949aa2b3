import { EventSourceParserStream } from "eventsource-parser/stream";
import { plan, ToolFailure, testProject } from "plancommit/testing";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { freePort } from "../../libs/local/src/ports.ts";
import { planReply, type ScriptedModel, startScriptedModel } from "../../libs/testkit/src/scripted-model.ts";
import { type Stack, startStack } from "../../libs/testkit/src/stack.ts";
import { startMailer } from "./mailer.ts";

const dir = import.meta.dirname;
const input = { text: "Win back lapsed customers with SPRING15" };
const OUTLINE = { audience: "lapsed", coupon: "SPRING15", outline: ["We miss you", "The spring roast is in"] };
const EMAIL = {
  audience: "lapsed",
  subject: "The spring roast is in",
  body: "We miss you!\n\nThe spring roast is in, and SPRING15 gives 15% off until 30 April.",
};

describe("in memory", () => {
  const tools = {
    "coupons.get"({ code }) {
      if (code !== "SPRING15") throw new ToolFailure("not_found");
      return { code, percent: 15, last_day: "30 April" };
    },
    "campaigns.send": () => ({ recipients: 340 }),
  };
  const submit = (project, ...texts) =>
    project.submit("campaign", input, { replies: [plan("send_campaign", OUTLINE), ...texts] });

  test("the words that the reviewer reads are the words that are sent", async () => {
    const waiting = await submit(await testProject({ dir, tools }), EMAIL.body, EMAIL.subject, "Something else.");
    expect(waiting).toMatchObject({ status: "awaiting_review", calls: [], review: { calls: [{ args: EMAIL }] } });

    const sent = await waiting.approve();

    expect(sent.calls).toEqual([{ tool: "campaigns.send", args: EMAIL }]);
    expect(sent.output).toBe("Sent to 340 customers.");
  });

  test.each([
    ["lacks the code", "We miss you! Take 15% off.", "SPRING15"],
    ["makes a banned claim", "SPRING15 gives 15% off. Joy **Guaranteed**!", "guaranteed"],
    ["invents a discount", "SPRING15 gives 50% off.", "50"],
  ])("a draft that %s never reaches the reviewer", async (_, draft, fault) => {
    const task = await submit(await testProject({ dir, tools }), draft, EMAIL.body, EMAIL.subject);

    expect(task.review.calls).toMatchObject([{ args: EMAIL }]);
    expect(task.prompts[2].at(-1).content).toContain(fault);
  });

  test("when no draft passes, a person is told, and cannot approve", async () => {
    const task = await submit(await testProject({ dir, tools }), "Guaranteed joy with SPRING15.");

    expect(task.status).toBe("awaiting_review");
    await expect(task.approve()).rejects.toThrow('It must not contain "guaranteed"');
  });

  test("an outline cannot bring in a figure of its own", async () => {
    const project = await testProject({ dir, tools });
    const plans = [{ ...OUTLINE, outline: ["Offer 50% off"] }, OUTLINE].map((params) => plan("send_campaign", params));

    const task = await project.submit("campaign", input, { replies: [...plans, EMAIL.body, EMAIL.subject] });

    expect(task.plan.actions[0].params).toEqual(OUTLINE);
  });

  test("a coupon that does not exist is refused before anything is drafted", async () => {
    const project = await testProject({ dir, tools });
    const replies = [plan("send_campaign", { ...OUTLINE, coupon: "FREE99" })];

    const task = await project.submit("campaign", { text: "Send FREE99 to lapsed customers" }, { replies });

    expect(task).toMatchObject({ status: "rejected", message: "There is no such coupon.", prompts: { length: 1 } });
  });

  test("an audience gets each coupon once", async () => {
    const project = await testProject({ dir, tools });
    const first = await (await submit(project, EMAIL.body, EMAIL.subject)).approve();

    const second = await submit(project, EMAIL.body, EMAIL.subject);

    expect(second).toMatchObject({ status: "rejected", reason: expect.stringContaining(first.id) });
  });
});

describe("on real servers", () => {
  const delivered = [];
  let mailer: Awaited<ReturnType<typeof startMailer>>;
  let model: ScriptedModel;
  let stack: Stack;

  beforeAll(async () => {
    mailer = await startMailer(0, (campaign) => delivered.push(campaign));
    model = await startScriptedModel();
    stack = await startStack({ project: dir, env: { OPENAI_BASE_URL: model.url, MAILER_URL: mailer.url } });
  });
  afterAll(() => Promise.all([mailer?.close(), model?.close()]));

  test("a campaign is drafted, approved and delivered", async () => {
    model.scripts.set(input.text, [planReply("send_campaign", OUTLINE), EMAIL.body, EMAIL.subject]);
    const editor = await stack.token("editor", "reviewer");
    const { id } = await stack.settle({ workflow: "campaign", input });
    const [review] = (await stack.api("GET", "/v1/reviews", undefined, editor)).body.reviews;
    expect([review.calls, delivered]).toMatchObject([[{ args: EMAIL }], []]);

    const decision = { decision: "approve", digest: review.digest };
    await stack.api("POST", `/v1/reviews/${review.id}/decision`, decision, editor);

    expect((await stack.reaches(id, "committed")).output).toBe("Sent to 340 customers.");
    expect(delivered).toEqual([EMAIL]);
  });

  test("a client that reconnects to another gateway misses and repeats nothing of a streamed reply", async () => {
    const ports = { PLANCOMMIT_HTTP_PORT: `${await freePort()}`, PLANCOMMIT_GRPC_PORT: `${await freePort()}` };
    Object.assign(stack.env, ports);
    await stack.start("gateway#2");
    const [left, back] = [gate(), gate()];
    const content = ["Before the cut. ", left.opened, "While away. ", back.opened, "After the return."];
    model.scripts.set("Ideas for autumn", [planReply("brainstorm", {}), { content }]);
    const submitted = await stack.api("POST", "/v1/tasks", {
      workflow: "campaign",
      input: { text: "Ideas for autumn" },
    });
    const path = `/v1/tasks/${submitted.body.id}/reply`;
    const parts = [];

    for await (const part of follow(stack.url + path)) {
      parts.push(part);
      if (textOf(parts).includes("cut.")) break;
    }
    left.open();
    for await (const part of follow(`http://127.0.0.1:${ports.PLANCOMMIT_HTTP_PORT}${path}`, parts.at(-1).eventId)) {
      parts.push(part);
      if (textOf(parts).includes("away.")) back.open();
    }

    expect(textOf(parts)).toBe("Before the cut. While away. After the return.");
    expect(parts.filter(({ kind }) => kind !== "text")).toMatchObject([
      { kind: "start" },
      { kind: "settled", task: { status: "committed", output: textOf(parts) } },
    ]);
  });

  async function* follow(url, lastEventId) {
    const headers = { authorization: `Bearer ${stack.adminToken}`, accept: "text/event-stream" };
    const { body } = await fetch(url, {
      headers: { ...headers, ...(lastEventId && { "last-event-id": lastEventId }) },
    });
    const events = body.pipeThrough(new TextDecoderStream()).pipeThrough(new EventSourceParserStream());
    for await (const { id, event, data } of events) if (event !== "end") yield { ...JSON.parse(data), eventId: id };
  }
});

function textOf(parts) {
  return parts.map(({ text = "" }) => text).join("");
}

function gate() {
  let open = () => {};
  const opened = new Promise((resolve) => {
    open = resolve;
  });
  return { open, opened };
}
