import type { TaskEvent } from "@plancommit/api/task";
import type { EventData, EventType } from "@plancommit/task";
import type { Json } from "@plancommit/task/json";
import { jsonText, localTime, printRows, type Style, shortened, styled } from "../terminal.ts";
import { actionText, fieldsText } from "./task.ts";

/** Any field may be hidden from the caller's role, or erased. */
type Seen<T extends EventType> = Partial<EventData<T>>;
type Words = readonly (string | false | null | undefined)[];

interface Context {
  readonly full: boolean;
  /** The tool of a call, which later events name only by number. */
  tool(call: number | undefined): string;
}

const by = (name: string | undefined) => name && `by ${name}`;
const took = (ms: number | undefined) => ms !== undefined && `in ${Math.round(ms)} ms`;
const until = (time: number | undefined) => time !== undefined && `until ${localTime(time)}`;
const value = (json: Json | undefined) => json !== undefined && jsonText(json);
const below = (lines: Words | undefined) => lines?.flatMap((line) => (line ? `\n${line}` : [])).join("");
const cause = ({ code, reason }: { code?: string; reason?: string }): Words => [code && `[${code}]`, reason];
const warnings = (found: Seen<"task.committed">["warnings"]) => below(found?.map(({ reason }) => `warning: ${reason}`));
const drift = (found: Seen<"call.succeeded">["drift"]) =>
  below(found?.map(({ kind, path }) => `drift: ${kind} ${path}`));

const WORDS: { readonly [T in EventType]: (data: Seen<T>, context: Context) => Words } = {
  "task.accepted": (e) => [e.input && fieldsText(e.input), e.via && `\nfrom ${e.submitter} over ${e.via}`],
  "turn.granted": (e) => [
    e.variables && fieldsText(e.variables),
    e.migratedFrom && `(migrated from ${e.migratedFrom})`,
  ],
  "task.delayed": (e) => [...cause(e), until(e.until)],

  "model.called": (e, { full }) => [
    e.model && `${e.model} (${e.phase})`,
    e.fallbackFor && `in place of ${e.fallbackFor}`,
    took(e.durationMs),
    e.inputTokens !== undefined && `with ${e.inputTokens} + ${e.outputTokens ?? 0} tokens`,
    e.cost !== undefined && `costing ${e.cost}`,
    below([e.error && `failed: ${e.error.reason}`, e.repairs?.length ? `repaired: ${e.repairs.join(", ")}` : ""]),
    drift(e.drift),
    full && below([value(e.reply)]),
  ],
  "plan.proposed": ({ plan, ...e }) => [
    by(e.by ?? (e.source && `the ${e.source}`)),
    plan && `with confidence ${plan.confidence}`,
    below(plan?.actions.map(actionText)),
    below(plan?.alternatives.map((action) => `or: ${actionText(action)}`)),
    below([plan?.analysis, e.missing?.length ? `missing: ${e.missing.map(({ field }) => field).join(", ")}` : ""]),
  ],
  "plan.refused": cause,
  "plan.abandoned": cause,

  "plan.reviewed": (e) => [
    e.verdict,
    e.verdict === "human" && e.queue && `in queue ${e.queue}`,
    e.upholds !== undefined && "(upholding the approval)",
    e.sampled && "(sampled)",
    below([e.changed, e.blocked, e.question]),
    below(e.findings?.map(({ verdict, reason }) => `${verdict}: ${reason}`)),
    below(e.calls?.map(({ tool, args, effect }) => `covers ${tool}(${fieldsText(args)}), ${effect}`)),
  ],
  "review.claimed": (e) => [by(e.by), e.until && new Date(e.until).getTime() > 0 ? until(e.until) : "(released)"],
  "review.voted": (e) => [e.decision, by(e.by), value(e.comment)],
  "review.escalated": (e) => [e.queue && `to queue ${e.queue}`, until(e.expiresAt)],
  "question.answered": (e) => [e.answer, by(e.by), value(e.text)],
  "approval.voided": cause,

  "call.requested": (e) => [
    e.tool && `${e.tool}(${e.args ? fieldsText(e.args) : "…"})`,
    e.purpose !== "do" && e.purpose && `[${e.purpose}]`,
  ],
  "call.claimed": (e, { tool }) => [tool(e.call), e.attempt !== undefined && `attempt ${e.attempt}`],
  "call.succeeded": (e, { tool }) => [
    tool(e.call),
    took(e.durationMs),
    e.verifiedBy && `as found by ${e.verifiedBy}`,
    below([value(e.result)]),
    drift(e.drift),
  ],
  "call.erred": (e, { tool }) => [tool(e.call), ...cause(e), e.certain === false && "It may have had its effect."],
  "call.failed": (e, { tool }) => [tool(e.call), ...cause(e)],
  "call.doubted": (e, { tool }) => [tool(e.call), ...cause(e)],
  "call.resolved": (e, { tool }) => [tool(e.call), e.outcome, by(e.by), value(e.comment), below([value(e.result)])],

  "text.requested": (e) => [e.step],
  "text.refused": (e) => [e.step, below(e.faults)],
  "text.written": (e) => [e.step, value(e.text), below([e.fallback && `by the fallback: ${e.fallback}`])],
  "text.failed": (e) => [e.step, ...cause(e)],

  "round.finished": (e) => [value(e.replies), warnings(e.warnings)],
  "task.aborted": cause,
  "task.committed": (e) => [
    value(e.output),
    below([e.variables && `session: ${fieldsText(e.variables)}`]),
    warnings(e.warnings),
  ],
  "task.rejected": cause,
  "task.failed": cause,
  "task.cancelled": (e) => [by(e.by), ...cause(e)],

  "sample.judged": (e) => [e.right !== undefined && (e.right ? "right" : "wrong"), by(e.by), value(e.comment)],
  "feedback.given": (e) => [e.score !== undefined && `score ${e.score}`, by(e.by), value(e.comment)],
  "task.erased": (e) => [by(e.by)],
};

const LINE_LENGTH = 160;

export function printTimeline(events: readonly TaskEvent[], full: boolean): void {
  const began = Date.parse(events[0]?.at ?? "");
  const tools = new Map(events.map(({ seq, tool }) => [seq, typeof tool === "string" ? tool : ""]));
  const context: Context = { full, tool: (call) => tools.get(call ?? 0) ?? "" };
  printRows(
    events.map((event) => [
      styled("dim", elapsed(Date.parse(event.at) - began).padStart(9)),
      styled("dim", event.service),
      styled(styleOf(event.type), event.type),
      describeEvent(event, context),
    ]),
  );
}

function describeEvent(event: TaskEvent, context: Context): string {
  if (event.erased) return "(erased)";
  const camelCase = (name: string) => name.replace(/_(.)/g, (_, letter: string) => letter.toUpperCase());
  const data = Object.fromEntries(Object.entries(event).map(([name, item]) => [camelCase(name), item]));
  // A newer gateway may send a type that this release does not know.
  const words: Words = Object.hasOwn(WORDS, event.type) ? Reflect.get(WORDS, event.type)(data, context) : [];
  const lines = words.filter(Boolean).join(" ").trim().split("\n");
  return lines.map((line) => shortened(line.trimEnd(), context.full ? Infinity : LINE_LENGTH)).join("\n");
}

function styleOf(type: string): Style {
  if (type === "task.committed") return "green";
  if (/(failed|rejected|cancelled|aborted)$/.test(type)) return "red";
  return /(refused|abandoned|erred|doubted|voided|delayed)$/.test(type) ? "yellow" : "bold";
}

function elapsed(ms: number): string {
  if (ms < 10_000) return `${ms} ms`;
  if (ms < 600_000) return `${(ms / 1000).toFixed(1)} s`;
  return ms < 36_000_000 ? `${Math.round(ms / 60_000)} min` : `${Math.round(ms / 3_600_000)} h`;
}
