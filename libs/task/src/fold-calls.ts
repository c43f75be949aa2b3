import { samePlace, textAt } from "./calls.ts";
import type { EventData, EventType, TaskEvent } from "./events.ts";
import type { Call, Task, Text } from "./task.ts";

type CallEvent = TaskEvent<Extract<EventType, `call.${string}`>>;
type TextEvent = TaskEvent<Extract<EventType, `text.${string}`>>;

export function foldCall(task: Task, event: CallEvent): readonly Call[] {
  if (event.type === "call.requested") return [...task.calls, requested(task, event)];
  // A success is final, whatever is heard afterwards.
  return task.calls.map((call) =>
    call.id === event.data.call && call.state !== "succeeded" ? { ...call, ...callChanges(call, event) } : call,
  );
}

function requested(task: Task, { data, seq }: TaskEvent<"call.requested">): Call {
  return {
    id: seq,
    action: data.action,
    step: data.step,
    item: data.item,
    purpose: data.purpose,
    tool: data.tool,
    args: data.args,
    round: data.round ?? task.rounds.length,
    proposalSeq: task.proposal?.seq ?? 0,
    review: data.purpose === "undo" ? undoneBy(task, data)?.review : task.review,
    state: "requested",
    attempts: 0,
    attemptsForgiven: 0,
    retriedAfter: undefined,
    firstClaimedAt: undefined,
    uncertain: false,
    error: undefined,
    result: undefined,
    cause: undefined,
  };
}

function undoneBy({ calls, rounds }: Task, undo: EventData<"call.requested">): Call | undefined {
  return calls.findLast(
    (call) => call.purpose === "do" && call.round === (undo.round ?? rounds.length) && samePlace(call, undo),
  );
}

function callChanges(call: Call, event: Exclude<CallEvent, { type: "call.requested" }>): Partial<Call> {
  switch (event.type) {
    case "call.claimed":
      return { state: "claimed", attempts: event.data.attempt, firstClaimedAt: call.firstClaimedAt ?? event.at };
    case "call.succeeded":
      return { state: "succeeded", result: event.data.result, uncertain: false, cause: undefined };
    case "call.erred":
      return erred(call, event);
    case "call.failed":
      return { state: "failed", cause: { code: event.data.code, reason: event.data.reason } };
    case "call.doubted":
      return { state: "in_doubt", uncertain: true, cause: { code: event.data.code, reason: event.data.reason } };
    case "call.resolved":
      return resolved(call, event);
  }
}

/** A late word about an attempt that has been given up changes nothing. Reads are never claimed. */
function erred(call: Call, { data, at }: TaskEvent<"call.erred">): Partial<Call> {
  const isEffect = call.firstClaimedAt !== undefined;
  const isCurrent = isEffect
    ? call.state === "claimed" && data.attempt === call.attempts
    : call.state !== "failed" && data.attempt > call.attempts;
  if (!isCurrent) return {};
  const uncertain = call.uncertain || (isEffect && !data.certain);
  return { state: "erred", attempts: data.attempt, uncertain, error: { ...data, at } };
}

function resolved(call: Call, { data }: TaskEvent<"call.resolved">): Partial<Call> {
  const settled = { uncertain: false, error: undefined, cause: undefined };
  switch (data.outcome) {
    case "happened":
      return { ...settled, state: "succeeded", result: data.result ?? null };
    case "retry":
      return { ...settled, state: "requested", attemptsForgiven: call.attempts, retriedAfter: call.cause };
    case "fail":
      return {
        ...settled,
        state: "failed",
        cause: { code: "did_not_happen", reason: `${data.by} found that it did not happen.` },
      };
  }
}

export function foldText(task: Task, event: TextEvent): readonly Text[] {
  const { action, step, item } = event.data;
  const blank: Text = { action, step, item, state: "requested", refusals: [], text: undefined, cause: undefined };
  const before = textAt(task, blank) ?? blank;
  return [...task.texts.filter((text) => !samePlace(text, blank)), { ...before, ...textChanges(before, event) }];
}

function textChanges(text: Text, { type, data }: TextEvent): Partial<Text> {
  switch (type) {
    case "text.requested":
      return {};
    case "text.refused":
      return { refusals: [...text.refusals, data.faults] };
    case "text.written": {
      const cause = data.fallback === undefined ? undefined : { code: "reply_fallback", reason: data.fallback };
      return { state: "written", text: data.text, cause };
    }
    case "text.failed":
      return { state: "failed", cause: { code: data.code, reason: data.reason } };
  }
}
