import { z } from "zod";
import { Fault } from "./fault.ts";
import { Drift, ModelCall } from "./model-call.ts";
import {
  Cause,
  Finding,
  jsonObject,
  jsonValue,
  Place,
  Plan,
  PlannedCall,
  PlanSource,
  Reservation,
  Verdict,
} from "./plan.ts";

/** Stored with each event. Raise it when an older release would misread an event, and keep reading the earlier ones. */
export const EVENT_VERSION = 1;

const text = z.string();
const number = z.number();
const flag = z.literal(true).optional();
const person = { by: text, comment: text.optional() };
/** A call is named by the `seq` of the event that requested it. */
const attempt = { call: number, attempt: number };
/** `message` is for the requester, in place of the usual words for the status. */
const ending = { ...Cause.shape, message: text.optional() };

export const EndStatus = z.enum(["committed", "rejected", "failed", "cancelled"]);

/** Times are milliseconds since 1970. */
const EVENTS = {
  "task.accepted": z.object({
    workflow: text,
    version: text,
    input: jsonObject,
    session: text.optional(),
    submitter: text,
    via: z.enum(["http", "grpc", "nats", "memory"]),
    traceparent: text,
    /** The CloudEvent that it came in. */
    origin: z.object({ source: text, id: text }).optional(),
    bulk: flag,
  }),
  "turn.granted": z.object({ variables: jsonObject, migratedFrom: text.optional() }),
  /** Nothing is to be done before `until`, or while the named pause lasts. */
  "task.delayed": z.object({ ...Cause.shape, until: number.optional(), pause: text.optional() }),

  "model.called": ModelCall,
  "plan.proposed": z.object({
    plan: Plan,
    source: PlanSource,
    /** The person who wrote or chose it, whose word replaces the confidence. */
    by: text.optional(),
    variant: text.optional(),
    cacheKey: text.optional(),
    /** Required values that the requester never gave. */
    missing: z.array(z.object({ action: number, field: text })).optional(),
    /** Only `direct` intents, which have no tools and so need no review. */
    direct: flag,
  }),
  /** The planner is to ask again, with this reason. */
  "plan.refused": Cause,
  "plan.abandoned": Cause,

  "plan.reviewed": z.object({
    verdict: Verdict,
    findings: z.array(Finding),
    calls: z.array(PlannedCall),
    digest: text,
    /** Why a plan that people had approved is back. */
    changed: text.optional(),
    /** Why nobody can approve it as it stands. */
    blocked: text.optional(),
    queue: text.optional(),
    approvers: number.optional(),
    urgent: flag,
    question: text.optional(),
    expiresAt: number.optional(),
    /** Later tasks of the session may pass while this one waits. */
    yieldsTurn: flag,
    reservations: z.array(Reservation).optional(),
    /** The `seq` of the review whose approval by people this one upholds. */
    upholds: number.optional(),
    /** Picked for a look after the fact. */
    sampled: flag,
  }),
  "review.claimed": z.object({ by: text, until: number }),
  "review.voted": z.object({ ...person, decision: z.enum(["approve", "reject", "edit"]) }),
  "review.escalated": z.object({ queue: text, expiresAt: number.optional() }),
  "question.answered": z.object({
    by: text,
    answer: z.enum(["confirm", "decline", "choose", "amend"]),
    text: text.optional(),
    /** In a chat, the task that brought the answer. */
    message: text.optional(),
  }),
  /** What is about to run is not what was approved, or was not known then. */
  "approval.voided": Cause,

  "call.requested": z.object({
    ...Place.shape,
    /** Only `do` and `undo` can have an effect. `check` tries a call without running it; `describe` asks about the tool. */
    purpose: z.enum(["do", "undo", "fact", "check", "describe"]),
    /** For an undo, the round of the step that it takes back. */
    round: number.optional(),
    tool: text,
    args: jsonObject,
  }),
  /** Written before each attempt at an effect. Only the worker that wrote it sends the attempt. */
  "call.claimed": z.object(attempt),
  "call.succeeded": z.object({
    call: number,
    result: jsonValue,
    durationMs: number.optional(),
    drift: z.array(Drift).optional(),
    /** The `verify` tool that found the effect. */
    verifiedBy: text.optional(),
  }),
  /** One attempt went wrong. `certain` says that it had no effect. */
  "call.erred": z.object({
    ...attempt,
    ...Cause.shape,
    certain: z.boolean(),
    retryable: z.boolean(),
    retryAfterMs: number.optional(),
    durationMs: number.optional(),
  }),
  "call.failed": z.object({ call: number, ...Cause.shape }),
  "call.doubted": z.object({ call: number, ...Cause.shape }),
  "call.resolved": z.object({
    ...person,
    call: number,
    outcome: z.enum(["happened", "retry", "fail"]),
    result: jsonValue.optional(),
  }),

  /** The reviewer needs a model step's words before it can show the calls. */
  "text.requested": Place,
  "text.refused": z.object({ ...Place.shape, faults: z.array(text) }),
  /** `fallback` says why these are the fallback template's words. */
  "text.written": z.object({ ...Place.shape, text, fallback: text.optional() }),
  "text.failed": z.object({ ...Place.shape, ...Cause.shape }),

  "round.finished": z.object({
    replies: z.array(jsonValue),
    assigned: jsonObject,
    warnings: z.array(Cause).optional(),
  }),
  /** The task cannot go on, and its effects are to be undone before it fails. */
  "task.aborted": Cause,
  "task.committed": z.object({
    output: jsonValue,
    /** The session's variables, if the task set any. */
    variables: jsonObject.optional(),
    /** What went wrong without undoing the effects, such as a reply that could not be written. */
    warnings: z.array(Cause).optional(),
    announceOutput: flag,
  }),
  "task.rejected": z.object(ending),
  "task.failed": z.object(ending),
  /** `successor` is the task whose question this one answered. */
  "task.cancelled": z.object({ ...ending, by: text, successor: text.optional() }),

  /** After the end: a reviewer's look at a sampled commit, or what upstream's user thought. */
  "sample.judged": z.object({ ...person, right: z.boolean() }),
  "feedback.given": z.object({ ...person, score: number }),
  /** The only event of an erased task that still has content. */
  "task.erased": z.object({
    by: text,
    workflow: text,
    version: text,
    submitter: text,
    status: EndStatus,
    acceptedAt: number,
  }),
} as const;

export type EventType = keyof typeof EVENTS;
export const EVENT_TYPES = Object.keys(EVENTS) as [EventType, ...EventType[]];
export type EventData<T extends EventType> = z.infer<(typeof EVENTS)[T]>;

/** An event that has been decided, and not yet given its place in the journal. */
export type Draft<T extends EventType = EventType> = { [K in T]: { readonly type: K; readonly data: EventData<K> } }[T];

export const SERVICES = ["gateway", "planner", "reviewer", "committer", "tool-executor", "audit"] as const;
export type Service = (typeof SERVICES)[number];

/** Who appended an event, when, and under which span of the task's trace. */
export interface Stamp {
  readonly service: Service;
  readonly at: number;
  readonly spanId: string;
}

export type TaskEvent<T extends EventType = EventType> = Draft<T> & Stamp & { readonly seq: number };

export function parseDraft(type: string, version: number, content: unknown): Draft {
  if (version > EVENT_VERSION || !Object.hasOwn(EVENTS, type)) {
    throw new Fault("event_too_new", `A newer release wrote the event ${type} (version ${version}).`);
  }
  const schema = compiled.get(type) ?? z.compile<z.ZodType>(EVENTS[type as EventType]);
  compiled.set(type, schema);
  return { type, data: schema.parse(content) } as Draft;
}

const compiled = new Map<string, z.ZodType>();

export function stampEvents(afterSeq: number, drafts: readonly Draft[], { service, at, spanId }: Stamp): TaskEvent[] {
  return drafts.map(
    ({ type, data }, index) => ({ type, data, seq: afterSeq + index + 1, service, at, spanId }) as TaskEvent,
  );
}

/** What happened in the outside world stays true whoever wins the fence, so its holder appends it again. */
export function isObservation({ type }: Draft): boolean {
  return type === "call.succeeded" || type === "call.erred" || type === "model.called";
}
