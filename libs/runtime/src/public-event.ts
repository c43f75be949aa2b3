import { hash } from "node:crypto";
import { codesOf, type JsonObject, openReview, reviewId, stringifyJson, type Task, traceIdOf } from "@plancommit/task";

export interface PublicEvent {
  readonly subject: string;
  /** A CloudEvent in the JSON format. */
  readonly event: JsonObject & { readonly id: string };
}

// CloudEvents promises to forward only 64 KiB.
const MAX_OUTPUT_BYTES = 48 * 1024;

/** The announcement of a task's status. It holds codes and ids, and the output only where the workflow asks. */
export function announcementOf(task: Task): PublicEvent {
  const { id, status, announcedSeq: seq, request, end } = task;
  const review = openReview(task);
  const output = end?.announceOutput ? end.output : undefined;
  const fits = output === undefined || Buffer.byteLength(stringifyJson(output)) <= MAX_OUTPUT_BYTES;
  const data = {
    task_id: id,
    seq,
    status,
    workflow: request.workflow,
    version: request.version,
    submitter: request.submitter,
    session: request.session,
    trace_id: traceIdOf(task),
    submission: request.origin,
    review: review && { id: reviewId(id, review.seq), digest: review.digest, queue: review.queue },
    codes: codesOf(task),
    ...(fits ? { output } : { output_omitted: true }),
  };
  return {
    subject: eventSubject(status, request.workflow, request.submitter),
    event: cloudEvent(`${id}.${seq}`, `plancommit.task.${status}`, task.statusSince, data, {
      subject: id,
      traceparent: request.traceparent,
    }),
  };
}

export function eventSubject(status: string, workflow: string, submitter: string): string {
  return `plancommit.events.${status}.${subjectToken(workflow)}.${subjectToken(submitter)}`;
}

export function cloudEvent(
  id: string,
  type: string,
  at: number,
  data: object,
  attributes?: JsonObject,
): PublicEvent["event"] {
  const time = new Date(at).toISOString();
  return {
    specversion: "1.0",
    id,
    source: "plancommit",
    type,
    time,
    ...attributes,
    datacontenttype: "application/json",
    data: data as JsonObject,
  };
}

/** A name that cannot stand in a subject is replaced by `~` and the start of its SHA-256. */
export function subjectToken(name: string): string {
  return /^[\w-]{1,64}$/.test(name) ? name : `~${hash("sha256", name).slice(0, 32)}`;
}
