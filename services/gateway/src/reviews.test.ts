import { Review } from "@plancommit/api/review";
import { expect, test } from "vitest";
import { DIGEST as digest, reviewed, SUPPORT, sourceOf, startBench, ticket } from "./test-bench.ts";

const bench = await startBench();
const { admin, append, login } = bench;
const [ann, bob] = await Promise.all(["ann", "bob"].map((name) => login(name, { roles: ["reviewer"] })));

async function waiting(review) {
  const task = await admin.submit(ticket());
  await append(task.id, ...reviewed(review));
  return `${task.id}.3`;
}

test("an item holds what a reviewer needs, urgent ones come first, and pages leave none out", async () => {
  const [first, second, urgent] = [
    await waiting({ queue: "a" }),
    await waiting({ queue: "a" }),
    await waiting({ queue: "a", urgent: true }),
  ];

  const page = await ann.listReviews({ queue: "a", limit: 2 });
  const rest = await ann.listReviews({ queue: "a", cursor: page.next });

  expect([...page.reviews, ...rest.reviews].map(({ id }) => id)).toEqual([urgent, first, second]);
  expect(Review.parse(rest.reviews[0])).toMatchObject({
    kind: "review",
    digest,
    input: { text: "hello" },
    reasons: ["It cannot be undone."],
    calls: [{ tool: "pay", effect: "irreversible", args: { amount: 400 } }],
    approvals_needed: 1,
  });
  expect((await ann.getReview({ id: first })).intents).toMatchObject([
    { name: "refund", params: { required: ["amount"] } },
  ]);
  expect((await ann.listQueues()).queues).toContainEqual({ name: "a", count: 3 });
  expect((await bench.send("/v1/reviews?queue=&cursor=&limit=")).status).toBe(200);
  await expect(ann.listReviews({ cursor: "nonsense" })).rejects.toMatchObject({ status: 422 });
});

test("of fifty racing decisions over two gateways one wins, and the rest learn who", async () => {
  const [other, id] = await Promise.all([bench.another(), waiting()]);
  const reviewers = await Promise.all(Array.from({ length: 50 }, (_, n) => login(`r${n}`, { roles: ["reviewer"] })));

  const outcomes = await Promise.allSettled(
    reviewers.map(({ secret }, n) =>
      (n % 2 ? bench : other).as(secret).decideReview({ id, digest, decision: n % 3 ? "approve" : "reject" }),
    ),
  );

  const winner = outcomes.findIndex(({ status }) => status === "fulfilled");
  const refusal = { status: 409, code: "review_decided", message: expect.stringContaining(`by r${winner}.`) };
  expect(outcomes.toSpliced(winner, 1)).toMatchObject(Array(49).fill({ reason: refusal }));
  const { events } = await admin.listEvents({ id: id.split(".")[0] });
  expect(events.filter(({ type }) => type === "review.voted")).toMatchObject([{ by: `r${winner}` }]);
});

test("two approvals need two people, neither of them the submitter, and the digest that they saw", async () => {
  const approve = { id: await waiting({ approvers: 2 }), digest, decision: "approve" };

  await expect(admin.decideReview(approve)).rejects.toMatchObject({ code: "own_task" });
  await expect(ann.decideReview({ ...approve, digest: "0" })).rejects.toMatchObject({ code: "digest_stale" });
  await expect(ann.decideReview({ ...approve, actions: [] })).rejects.toMatchObject({ code: "request_invalid" });
  await expect(ann.decideReview({ ...approve, id: "nonsense" })).rejects.toMatchObject({ code: "review_not_found" });
  expect(await ann.decideReview(approve)).toMatchObject({ status: "awaiting_review" });
  await expect(ann.decideReview(approve)).rejects.toMatchObject({ code: "already_voted" });
  expect(await bob.decideReview(approve)).toMatchObject({ status: "running" });
  await expect(ann.getReview({ id: approve.id })).rejects.toThrow("approved by ann and bob");
});

test("an edit is checked against the task's own version", async () => {
  const id = await waiting();
  await admin.deploy({ sources: [sourceOf(SUPPORT.replaceAll("amount", "sum"))] });
  const edit = (params) => ann.decideReview({ id, digest, decision: "edit", actions: [{ intent: "refund", params }] });

  await expect(edit({ sum: 40 })).rejects.toMatchObject({ code: "plan_invalid" });
  expect((await edit({ amount: 40 })).plan).toMatchObject({ source: "person", actions: [{ params: { amount: 40 } }] });
});

test("a claim keeps others off until it is released", async () => {
  const id = await waiting();

  const claim = await ann.claimReview({ id });

  expect((await bob.getReview({ id })).claim).toEqual(claim);
  await expect(bob.decideReview({ id, digest, decision: "reject" })).rejects.toThrow("ann is working on it");
  await expect(bob.releaseReview({ id })).rejects.toMatchObject({ code: "review_claimed" });
  await ann.releaseReview({ id });
  expect(await bob.decideReview({ id, digest, decision: "reject" })).toMatchObject({ status: "rejected" });
});

test("a call in doubt is shown and resolved", async () => {
  const [id] = (await waiting({ verdict: "approve", queue: "doubts" })).split(".");
  await append(
    id,
    { type: "call.requested", data: { action: 0, step: "pay", purpose: "do", tool: "pay", args: { amount: 400 } } },
    { type: "call.claimed", data: { call: 4, attempt: 1 } },
    { type: "call.doubted", data: { call: 4, code: "timeout", reason: "No answer came." } },
  );

  const doubt = { call: 4, attempt: 1, effect: "irreversible", idempotency_key: `${id}:0:0:pay:0:do` };
  expect((await ann.listReviews({ queue: "doubts" })).reviews).toMatchObject([
    { kind: "in_doubt", reasons: ["No answer came."], doubt },
  ]);
  expect(await ann.resolveCall({ id, outcome: "happened", result: { receipt: 7 } })).toMatchObject({
    status: "running",
  });
  await append(id, { type: "task.failed", data: { code: "later", reason: "A later step failed." } });
  expect((await admin.getTask({ id })).remaining_effects).toEqual([{ action: 0, call: 4, tool: "pay", step: "pay" }]);
});

test("a sampled commit is judged once", async () => {
  const id = await waiting({ verdict: "approve", sampled: true });
  await append(id.split(".")[0], { type: "task.committed", data: { output: "Done." } });
  expect((await ann.listReviews({ queue: "samples" })).reviews).toMatchObject([
    { id, kind: "sample", output: "Done." },
  ]);

  await ann.judgeSample({ id, right: false });

  await expect(bob.judgeSample({ id, right: true })).rejects.toThrow("ann has already");
  expect((await ann.listReviews({ queue: "samples" })).reviews).toEqual([]);
});

test("a follower sees items come, change and go", async () => {
  const fronts = ann.followQueue({ queue: "live" });
  const next = async () => (await fronts.next()).value.reviews;
  expect(await next()).toEqual([]);

  const id = await waiting({ queue: "live" });
  expect(await next()).toMatchObject([{ id }]);
  await bob.claimReview({ id });
  expect(await next()).toMatchObject([{ id, claim: { by: "bob" } }]);
  await bob.decideReview({ id, digest, decision: "approve" });
  expect(await next()).toEqual([]);
  await fronts.return();
});

test("a client can wait for a task through its review", async () => {
  const id = await waiting();
  const ended = admin.wait(id.split(".")[0], { until: "ended" });

  await ann.decideReview({ id, digest, decision: "reject" });

  expect(await ended).toMatchObject({ status: "rejected" });
});

test("a doubt names its effect where the list was not known at review", async () => {
  const call = { action: 0, step: "pay", tool: "pay", args: {} };
  const calls = [{ ...call, target: "t", effect: "irreversible", idempotent: false, each: "steps.find" }];
  const [id] = (await waiting({ verdict: "approve", queue: "lists", calls })).split(".");
  await append(
    id,
    { type: "call.requested", data: { ...call, item: 1, purpose: "do" } },
    { type: "call.claimed", data: { call: 4, attempt: 1 } },
    { type: "call.doubted", data: { call: 4, code: "timeout", reason: "No answer came." } },
  );

  expect((await ann.listReviews({ queue: "lists" })).reviews).toMatchObject([{ doubt: { effect: "irreversible" } }]);
});
