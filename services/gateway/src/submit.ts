import type { CheckedRequestOf } from "@plancommit/api/operations";
import { type Acceptance, accept } from "@plancommit/runtime/decide";
import { submissionKey } from "@plancommit/store/entry";
import { Fault, type JsonObject, sameJson, sessionKey, type Task } from "@plancommit/task";
import { createBacklog } from "./backlog.ts";
import type { Gateway } from "./gateway.ts";

export type Submission = CheckedRequestOf<"submitTask">;
export type Submit = (submission: Submission, submitter: string, via: Task["request"]["via"]) => Promise<Acceptance>;

/** Accepts a task, for every way in. A new one costs no round trip but its append. */
export function createSubmit({ host, operator, workflows, versions }: Omit<Gateway, "submit" | "watcher">): Submit {
  const admit = createBacklog(host.database, operator.limits);

  async function vet(
    submission: Submission,
    submitter: string,
  ): Promise<{ version: string; input: JsonObject } | Fault> {
    const { workflow, session } = submission;
    const version = (await versions.current()).get(workflow);
    if (version === undefined) return noSuchWorkflow(workflow);
    const input = (await workflows.get(version)).input.check(submission.input);
    if (!input.ok) return new Fault("input_invalid", `The input does not fit ${workflow}: ${input.reason}`);
    return (await admit(session ? sessionKey(submitter, session) : undefined)) ?? { version, input: input.value };
  }

  /** The stored input has its own version's defaults, whatever has been deployed since. */
  async function repeat(task: Task, { workflow, session, priority, input }: Submission): Promise<Acceptance> {
    const first = task.request;
    const filled = (await workflows.get(first.version)).input.check(input);
    const sameContent =
      filled.ok &&
      sameJson(filled.value, first.input) &&
      (session ?? undefined) === first.session &&
      (priority === "bulk") === (first.bulk === true);
    if (workflow === first.workflow && (sameContent || task.erased)) return { task, isNew: false };
    throw new Fault("idempotency_key_reused", `The key was used for another request, which is task ${task.id}.`);
  }

  return async (submission, submitter, via) => {
    const { workflow, session, origin, priority, traceparent } = submission;
    const key = keyOf(submitter, submission);
    const vetted = await vet(submission, submitter);
    if (vetted instanceof Fault) {
      const id = key && (await host.journal.idOfKey(key));
      const earlier = id && (await host.journal.read(id));
      if (!earlier) throw vetted;
      return repeat(earlier, submission);
    }
    const bulk = priority === "bulk" || undefined;
    const request = { workflow, ...vetted, session: session ?? undefined, submitter, via, origin, bulk };
    const accepted = await accept(host, request, { key, traceparent });
    return accepted.isNew ? accepted : repeat(accepted.task, submission);
  };
}

export function keyOf(
  submitter: string,
  { origin, idempotency_key: key }: Pick<Submission, "origin" | "idempotency_key">,
): string | undefined {
  if (origin) return submissionKey(submitter, origin.source, origin.id);
  return key === undefined ? undefined : submissionKey(submitter, key);
}

export function noSuchWorkflow(name: string): Fault {
  return new Fault("workflow_not_found", `No workflow named ${name} is deployed.`);
}
