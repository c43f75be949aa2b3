import type { JsMsg } from "@nats-io/jetstream";
import { CALLER_NAME, label } from "@plancommit/api/fields";
import { OPERATIONS } from "@plancommit/api/operations";
import { announcementOf, cloudEvent, eventSubject, type PublicEvent } from "@plancommit/runtime/public-event";
import { Fault, isJsonObject, type Json, type JsonObject, sessionKey, type Task } from "@plancommit/task";
import { type Headers, readEvent, submissionIn } from "../cloud-event.ts";
import type { Gateway } from "../gateway.ts";
import { problemOf } from "../problem.ts";
import { checkRequest } from "../request.ts";
import type { Submission } from "../submit.ts";

/**
 * Accepts or refuses one message. Call it in stream order. An outage aborts `broken`, and from then on nothing is
 * accepted, since it might pass the message that failed.
 */
export function createIntake({
  host,
  operator,
  submit,
}: Gateway): (message: JsMsg, broken: AbortController) => Promise<void> {
  const lastOfSession = new Map<string, Promise<void>>();

  function inTurn(session: string, job: () => Promise<void>): Promise<void> {
    const mine = lastOfSession.get(session)?.then(job) ?? job();
    lastOfSession.set(session, mine);
    return mine.finally(() => lastOfSession.get(session) === mine && lastOfSession.delete(session));
  }

  async function accept(message: JsMsg, submitter: string, submission: Submission): Promise<void> {
    const { task, isNew } = await submit(submission, submitter, "nats");
    if (!isNew) await host.outbox.publish(queuedAgain(message, task, submission));
  }

  /** A full backlog is a refusal too: waiting for one session would hold up all the others. */
  async function refuse(message: JsMsg, submitter: string, known: Known, error: unknown): Promise<void> {
    const { status, code, detail } = problemOf(error, host.log);
    if (status === 503) throw error;
    const { workflow, source, id } = known;
    const data = { status: "refused", workflow, submitter, submission: { source, id }, codes: [code], reason: detail };
    const event = cloudEvent(`refused.${idOf(message)}`, "plancommit.task.refused", Date.now(), data);
    await host.outbox.publish({ subject: eventSubject("refused", workflow ?? "_", submitter), event });
    host.log.info({ submitter, code }, "submission refused");
  }

  return (message, broken) => {
    const submitter = message.subject.slice(message.subject.lastIndexOf(".") + 1);
    const known: Known = {};
    const guarded = (job: () => Promise<void>) => async () => {
      broken.signal.throwIfAborted();
      try {
        await job().catch((error) => refuse(message, submitter, known, error));
      } catch (error) {
        broken.abort(error);
        throw error;
      }
    };
    try {
      const submission = readSubmission(message, submitter, known, operator.limits);
      const job = guarded(() => accept(message, submitter, submission));
      return submission.session ? inTurn(sessionKey(submitter, submission.session), job) : job();
    } catch (error) {
      return guarded(() => Promise.reject(error))();
    }
  };
}

/** What could be made out of a message, so that its refusal says which one is meant. */
interface Known {
  source?: string | undefined;
  id?: string | undefined;
  workflow?: string | undefined;
}

const Label = label(1024);
const labelIn = (value: Json | undefined) => Label.safeParse(value).data;

function readSubmission(
  message: JsMsg,
  submitter: string,
  known: Known,
  limits: Gateway["operator"]["limits"],
): Submission {
  const headers: Headers = Object.fromEntries(
    [...(message.headers ?? [])].map(([name, [value]]) => [name.toLowerCase(), value]),
  );
  const event = readEvent(headers, message.data, limits);
  const note = (data: Json | undefined) => {
    known.workflow = isJsonObject(data) ? labelIn(data.workflow) : undefined;
  };
  [known.source, known.id] = [labelIn(event.source), labelIn(event.id)];
  note(event.data);
  const fields: JsonObject = submissionIn(event, limits);
  note(fields);
  if (!CALLER_NAME.test(submitter))
    throw new Fault("forbidden", "A submitter's name is up to 64 letters, digits, - and _.");
  return checkRequest(OPERATIONS.submitTask.request, {
    ...fields,
    traceparent: headers.traceparent ?? fields.traceparent,
  });
}

/** The first answer again. It has an id of its own, or NATS and consumers would drop it as a duplicate. */
function queuedAgain(message: JsMsg, task: Task, { origin }: Submission): PublicEvent {
  const request = { ...task.request, origin };
  const asAccepted = { status: "queued", statusSince: task.acceptedAt, announcedSeq: 1, calls: [] } as const;
  const unset = { end: undefined, review: undefined, abort: undefined, delay: undefined };
  const { subject, event } = announcementOf({ ...task, request, ...asAccepted, ...unset });
  return { subject, event: { ...event, id: `${event.id}.${idOf(message)}` } };
}

/** The same at each delivery. A sequence alone would come up again after NATS has lost its data. */
function idOf({ seq, time }: JsMsg): string {
  return `${time.getTime()}-${seq}`;
}
