import fc from "fast-check";
import { describe, expect, test } from "vitest";
import * as task from "./index.ts";

const STAMP = { service: "gateway", at: 1000, spanId: "0".repeat(16) };
const cause = { code: "c", reason: "r" };
const place = { action: 0, step: "pay" };
const plan = { analysis: "", actions: [{ intent: "refund", params: {} }], alternatives: [], confidence: 1 };
const draft = (type, data) => ({ type, data });
const after = (state, ...drafts) => task.fold("t", task.stampEvents(state?.seq ?? 0, drafts, STAMP), state);
const accepted = (session) =>
  draft("task.accepted", {
    workflow: "w",
    version: "v",
    input: {},
    submitter: "shop",
    via: "http",
    traceparent: "",
    session,
  });
const reviewed = (verdict, rest) => draft("plan.reviewed", { verdict, findings: [], calls: [], digest: "d", ...rest });
const proposed = draft("plan.proposed", { plan, source: "model" });
const requested = draft("call.requested", { ...place, purpose: "do", tool: "pay", args: {} });
const by = (name) => ({ by: name, now: 2000 });

/** What each service might append when it is next. */
function serviceMoves(state) {
  const next = task.route(state);
  const call = state.calls.find(task.isOpen);
  if (!next) return [];
  if (next.after === "turn") return [[draft("turn.granted", { variables: {} })]];
  if (task.openReview(state))
    return [[draft("review.escalated", { queue: "up", expiresAt: 9000 })], [task.refuse(state, cause)]];
  const delayed = [draft("task.delayed", { ...cause, until: 5000 })];
  if (next.stage === "planner")
    return [[proposed], [proposed], [draft("plan.refused", cause)], [draft("plan.abandoned", cause)], delayed];
  if (next.stage === "reviewer") {
    const reservations = [{ action: 0, key: "k", amount: "1" }];
    const human = reviewed("human", {
      approvers: 2,
      expiresAt: 9000,
      yieldsTurn: task.effectsBegun(state) ? undefined : true,
    });
    return [
      [reviewed("approve", { reservations })],
      [reviewed("confirm")],
      [human],
      [reviewed("reject"), task.refuse(state, cause)],
    ];
  }
  if (next.stage === "committer") {
    if (state.abort) return [[task.fail(state, cause)]];
    return [
      [requested],
      [requested],
      [draft("task.committed", { output: "" })],
      [draft("task.aborted", cause)],
      [draft("approval.voided", cause)],
    ];
  }
  const attempt = { call: call.id, attempt: call.attempts };
  const claim = [draft("call.claimed", { call: call.id, attempt: call.attempts + 1 })];
  if (call.state === "requested") return [claim];
  if (call.state === "erred")
    return [
      claim,
      [task.giveUp(state, cause)],
      [draft(call.uncertain ? "call.doubted" : "call.failed", { call: call.id, ...cause })],
    ];
  const erred = (certain) => [draft("call.erred", { ...attempt, ...cause, certain, retryable: true })];
  return [
    [draft("call.succeeded", { call: call.id, result: 1 })],
    erred(true),
    erred(false),
    [task.giveUp(state, cause)],
  ];
}

/** People may try anything at any time, and a call's answer may come however late. */
function otherMoves(state) {
  const target = { reviewSeq: state.review?.seq ?? 0, digest: "d" };
  const late = state.calls
    .filter((call) => call.attempts > 0)
    .map(({ id }) => [draft("call.succeeded", { call: id, result: 2 })]);
  const commands = [
    ...["ann", "bob", "shop"].map((name) => task.vote(state, { ...target, decision: "approve" }, by(name))),
    task.vote(state, { ...target, decision: "reject" }, by("ann")),
    task.vote(state, { ...target, decision: "edit", actions: plan.actions }, by("ann")),
    ...["confirm", "decline", "amend"].map((answer) => task.answer(state, { answer, text: "more" }, by("shop"))),
    ...["happened", "retry", "fail"].map((outcome) => task.resolve(state, { outcome }, by("ann"))),
    task.cancel(state, by("shop")),
  ];
  return [...late.slice(-1), ...commands.filter((drafts) => !(drafts instanceof task.Fault) && drafts.length > 0)];
}

function forAnyHistory(check) {
  const walk = (session, choices) => {
    const drafts = [accepted(session)];
    const states = [after(undefined, ...drafts)];
    for (const choice of choices) {
      const state = states.at(-1);
      const moves = [...serviceMoves(state), ...serviceMoves(state), ...otherMoves(state)];
      if (moves.length === 0) break;
      drafts.push(...moves[choice % moves.length]);
      states.push(after(state, ...moves[choice % moves.length]));
    }
    check(states, drafts);
  };
  const choices = fc.array(fc.nat(1000), { minLength: 30, maxLength: 60 });
  fc.assert(fc.property(fc.constantFrom(undefined, "s"), choices, walk), { seed: 7, numRuns: 1000 });
}

describe("in any history", () => {
  test("folding stored events at once gives what folding them one by one gave", () => {
    forAnyHistory((states, drafts) => {
      const stored = drafts.map(({ type, data }) =>
        task.parseDraft(type, task.EVENT_VERSION, task.parseJson(task.stringifyJson(data))),
      );
      expect(task.canonicalJson(after(undefined, ...stored))).toBe(task.canonicalJson(states.at(-1)));
    });
  });

  test("a task has somebody next, or says what it waits for, until it has ended for good", () => {
    forAnyHistory((states) => {
      const ended = states.findIndex((state) => state.end);
      for (const [index, state] of states.entries()) {
        if (ended !== -1 && index >= ended)
          expect([state.status, task.route(state)]).toStrictEqual([states[ended].status, undefined]);
        else if (task.route(state)?.after !== "nothing" && task.route(state)?.after !== "lease")
          expect(task.waitOf(state)).toBeDefined();
      }
    });
  });

  test("the committer gets a plan only under an approval, and with the session's turn", () => {
    forAnyHistory((states) => {
      for (const state of states.filter((state) => task.route(state)?.stage === "committer" && !state.abort)) {
        expect([state.review.verdict, state.voided]).toStrictEqual(["approve", undefined]);
        expect(state.hasTurn).toBe(state.request.session !== undefined);
      }
    });
  });

  test("rejected and cancelled mean that no effect was ever claimed", () => {
    forAnyHistory((states) => {
      const last = states.at(-1);
      if (last.status === "rejected" || last.status === "cancelled") expect(task.effectsBegun(last)).toBe(false);
    });
  });

  test("no task ends with a call that may have happened unsettled, or releases a guard while an effect remains", () => {
    forAnyHistory((states) => {
      const last = states.at(-1);
      if (last.end) expect(last.calls.filter((call) => call.uncertain || call.state === "claimed")).toStrictEqual([]);
      if (task.remainingEffects(last).length > 0) expect(task.heldReservations(last)).toHaveLength(1);
    });
  });

  test("each ending and each start or end of a wait calls for an announcement", () => {
    forAnyHistory((states) => {
      for (const [index, state] of states.slice(1).entries()) {
        const before = states[index];
        const due = state.status !== before.status && (task.isSettled(state.status) || task.isSettled(before.status));
        if (due) expect(state.announcedSeq).toBeGreaterThan(before.seq);
      }
    });
  });
});

describe("a review", () => {
  const waiting = after(undefined, accepted(), proposed, reviewed("human", { approvers: 2, expiresAt: 9000 }));
  const approve = (state, name, rest) =>
    task.vote(state, { reviewSeq: 3, digest: "d", decision: "approve", ...rest }, by(name));

  test("needs different approvers, none of them the submitter", () => {
    const once = after(waiting, ...approve(waiting, "ann"));
    const twice = after(once, ...approve(once, "bob"));

    expect([once.status, approve(once, "ann").code, approve(once, "shop").code]).toStrictEqual([
      "awaiting_review",
      "already_voted",
      "own_task",
    ]);
    expect(task.route(twice)).toStrictEqual({ stage: "reviewer", after: "nothing" });
    expect(approve(twice, "cyd").message).toBe("This review is over: approved by ann and bob.");
  });

  test("refuses a stale digest, a decision after its expiry, and one on another's claim", () => {
    const claimed = after(waiting, ...task.claim(waiting, 3, 3000, by("ann")));
    const at = (now) => task.vote(claimed, { reviewSeq: 3, digest: "d", decision: "approve" }, { by: "bob", now });

    expect([approve(waiting, "ann", { digest: "x" }).code, at(2999).code, at(9000).code]).toStrictEqual([
      "digest_stale",
      "review_claimed",
      "review_decided",
    ]);
    expect(at(3000)).toHaveLength(1);
  });

  test("loses its votes to an edit", () => {
    const once = after(waiting, ...approve(waiting, "ann"));
    const edited = after(once, ...approve(once, "bob", { decision: "edit", actions: plan.actions }));

    expect([edited.review, edited.proposal.source]).toStrictEqual([undefined, "person"]);
    expect(approve(edited, "cyd").message).toBe("This review is over: edited by bob.");
  });
});

test("an event from a newer release is an outage, not a mistake", () => {
  for (const [type, version] of [
    ["task.teleported", 1],
    ["task.aborted", task.EVENT_VERSION + 1],
  ]) {
    expect(() => task.parseDraft(type, version, cause)).toThrow(
      expect.objectContaining({ code: "event_too_new", retryable: true }),
    );
  }
});
