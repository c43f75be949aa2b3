import type * as wire from "@plancommit/api/task";
import type { StoredEvent } from "@plancommit/store/read";
import { isJsonObject, parseJson, type Task, traceIdOf } from "@plancommit/task";
import type { Sight } from "../access/sight.ts";
import { iso } from "./time.ts";

const TIMES = new Set(["until", "expiresAt", "acceptedAt"]);

// Lists of what may be seen, so that a field which is added later stays hidden until someone decides otherwise.
const COURSE = "workflow version session submitter via origin source verdict code answer until expiresAt status score";
const FOR_SUBMITTER = new Set(`${COURSE} input question output message`.split(" "));
const FOR_ANALYST = new Set(
  `${COURSE} phase model fallbackFor variant finishReason durationMs inputTokens outputTokens cost digest queue
   approvers urgent sampled by decision outcome right call attempt action step item purpose tool certain`.split(/\s+/),
);

const SEES: Readonly<Record<Sight, (field: string) => boolean>> = {
  admin: () => true,
  reviewer: (field) => field !== "messages",
  submitter: (field) => FOR_SUBMITTER.has(field),
  analyst: (field) => FOR_ANALYST.has(field),
};

export function eventView(
  { seq, type, service, at, spanId, content }: StoredEvent,
  task: Task,
  sight: Sight,
): wire.TaskEvent {
  const view: wire.TaskEvent = { seq, type, service, at: iso(at), trace_id: traceIdOf(task), span_id: spanId };
  const data = content === null ? null : parseJson(content);
  if (!isJsonObject(data)) return { ...view, erased: true };
  for (const [field, value] of Object.entries(data)) {
    if (SEES[sight](field))
      view[snakeCase(field)] ??= TIMES.has(field) && typeof value === "number" ? iso(value) : value;
  }
  return view;
}

function snakeCase(name: string): string {
  return name.replace(/[A-Z]/g, (capital) => `_${capital.toLowerCase()}`);
}
