import {
  type Draft,
  digestOf,
  type EventData,
  type Json,
  type JsonObject,
  stringifyJson,
  type Verdict,
} from "@plancommit/task";

// The events of typical tasks after their acceptance, as the other services write them.

export const PROMPT = "You read messages sent to a shop's support desk.";
export const PARAMETERS = '{"model":"small","temperature":0}';
const [PROMPT_REF, PARAMETERS_REF] = [PROMPT, PARAMETERS].map((text) => digestOf(text).slice(0, 22));

export const REFUND = { order_id: "A17", amount: 20 };

export function modelCall(notes: Partial<EventData<"model.called">> = {}, text = "Refund 20 on A17"): Draft {
  const messages = [{ role: "system", ref: PROMPT_REF ?? "" } as const, { role: "user", content: text } as const];
  const usage = { durationMs: 40, inputTokens: 100, outputTokens: 20, cost: 0.25, variant: "default" };
  const data = {
    phase: "plan",
    model: "default",
    messages,
    parameters: PARAMETERS_REF ?? "",
    reply: `{"analysis":${JSON.stringify(text)}}`,
  } as const;
  return { type: "model.called", data: { ...data, ...usage, ...notes } };
}

export function proposal(params: JsonObject = REFUND, notes: Partial<EventData<"plan.proposed">> = {}): Draft {
  const plan = {
    analysis: `A refund of ${stringifyJson(params)}.`,
    actions: [{ intent: "refund", params }],
    alternatives: [],
    confidence: 0.93,
  };
  return { type: "plan.proposed", data: { plan, source: "model", variant: "default", ...notes } };
}

export function verdict(
  lane: Verdict,
  args: JsonObject = REFUND,
  notes: Partial<EventData<"plan.reviewed">> = {},
): Draft {
  const call = {
    action: 0,
    step: "pay",
    tool: "payments.refund",
    target: "t",
    effect: "irreversible",
    idempotent: true,
    args,
  } as const;
  const findings = [{ code: "rule", reason: `The rule says ${lane}.`, verdict: lane }];
  const queue = lane === "human" ? "default" : undefined;
  return { type: "plan.reviewed", data: { verdict: lane, findings, calls: [call], digest: "d1", queue, ...notes } };
}

/** `call` is the `seq` that the request will get. */
export function payment(call: number, args: JsonObject = REFUND): Draft[] {
  return [
    { type: "call.requested", data: { action: 0, step: "pay", purpose: "do", tool: "payments.refund", args } },
    { type: "call.claimed", data: { call, attempt: 1 } },
  ];
}

export function receipt(
  call: number,
  result: Json = { receipt: "R1" },
  end: Partial<EventData<"task.committed">> = {},
): Draft[] {
  return [
    { type: "call.succeeded", data: { call, result, durationMs: 5 } },
    { type: "task.committed", data: { output: "Refunded.", ...end } },
  ];
}

export function committed(params: JsonObject = REFUND): Draft[] {
  return [modelCall(), proposal(params), verdict("approve", params), ...payment(5, params), ...receipt(5)];
}

export const WAITING: Draft[] = [modelCall(), proposal(), verdict("human")];

export const APPROVED: Draft[] = [
  { type: "review.voted", data: { by: "ann", decision: "approve", comment: "Checked." } },
  verdict("approve", REFUND, { upholds: 4 }),
  ...payment(7),
  ...receipt(7),
];

export const DOUBTED: Draft[] = [
  ...committed().slice(0, 5),
  {
    type: "call.erred",
    data: { call: 5, attempt: 1, code: "tool_timeout", reason: "No answer.", certain: false, retryable: false },
  },
  { type: "call.doubted", data: { call: 5, code: "tool_timeout", reason: "No answer." } },
];

export const MISREAD: Draft[] = [
  modelCall({ reply: "Sorry?", drift: [{ kind: "missing", path: "actions" }] }),
  { type: "plan.refused", data: { code: "reply_no_answer", reason: "There is no JSON." } },
  modelCall({ phase: "repair", repairs: ["removed a fence"] }),
  proposal(),
  verdict("reject"),
  { type: "task.rejected", data: { code: "rule", reason: "The refund is larger than the order." } },
];
