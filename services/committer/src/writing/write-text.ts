import { callEvents, type ModelAnswer, type Models } from "@plancommit/models/models";
import { parseReply } from "@plancommit/reply/parse-reply";
import { answerIn } from "@plancommit/reply/thinking";
import {
  type Cause,
  type Deferral,
  type Draft,
  Fault,
  type StepContext,
  stringifyJson,
  textAt,
} from "@plancommit/task";
import { type Brief, briefFor, type WritingJob } from "./brief.ts";
import { type ChunkSink, ChunkStream } from "./chunk-stream.ts";
import { faultsOf, hasChecks } from "./final-checks.ts";
import { markupFaults } from "./markup.ts";

export type { WritingJob };
export type Writer = (job: WritingJob, context: StepContext) => Promise<readonly Draft[] | Deferral>;

export interface WriterPorts {
  readonly models: Models;
  /** Without it, nothing is streamed. */
  readonly chunks?: ChunkSink | undefined;
}

const ANY_JSON = {};

/** Asks a model once for a wording's text. It is called again until the text is written or has failed. */
export function createWriter({ models, chunks }: WriterPorts): Writer {
  return async (job, context) => {
    const stream = job.stream && chunks ? new ChunkStream(chunks, job) : undefined;
    const result = await write(job, models, stream, context);
    if ("deferMs" in result) return result;
    await stream?.finish(result.find((draft) => draft.type === "text.written")?.data.text ?? "");
    return result;
  };
}

async function write(
  job: WritingJob,
  models: Models,
  stream: ChunkStream | undefined,
  context: StepContext,
): Promise<readonly Draft[] | Deferral> {
  const { task, workflow, wording } = job;
  const brief = rendering(() => briefFor(job));
  if (brief instanceof Fault) return [fallBack(job, { code: brief.code, reason: brief.message })];
  const isHeld = hasChecks(wording) || wording.format === "html";
  const { model, sampling } = wording;
  const answer = await models.ask(
    { task, workflow, phase: "reply", model, messages: brief.messages, sampling, stream: isHeld ? undefined : stream },
    context,
  );
  switch (answer.kind) {
    case "busy":
      return { deferMs: answer.deferMs };
    case "delayed":
      return [...callEvents(answer.calls), answer.delay];
    case "matcher":
    case "failed":
      return [...callEvents(answer.calls), fallBack(job, answer.cause)];
    case "replied":
      return judge(job, brief, answer);
  }
}

function judge(job: WritingJob, brief: Brief, answer: Extract<ModelAnswer, { kind: "replied" }>): Draft[] {
  const { task, place, wording } = job;
  const { text, repairs, fault } = read(answer.text, answer.finishReason, wording.format === "json");
  const calls = callEvents(
    answer.calls.map((call) => (call.error || repairs.length === 0 ? call : { ...call, repairs })),
  );
  const faults = fault ? [fault] : faultsOf(text, wording, brief.scope, brief.sources);
  if (wording.format === "html") faults.push(...markupFaults(text, brief.draft));
  if (faults.length === 0) return [...calls, { type: "text.written", data: { ...place, text } }];
  const refused: Draft = { type: "text.refused", data: { ...place, faults } };
  if ((textAt(task, place)?.refusals.length ?? 0) < wording.retries) return [...calls, refused];
  const cause = { code: "checks_failed", reason: `The model's text failed its checks. ${faults.join(" ")}` };
  return [...calls, refused, fallBack(job, cause)];
}

function read(
  reply: string,
  finishReason: string,
  isJson: boolean,
): { text: string; repairs: string[]; fault?: string } {
  const text = answerIn(reply);
  const repairs = text === reply.trim() ? [] : ["dropped a reasoning block"];
  if (/^(?:length|max_tokens|model_length)$/i.test(finishReason)) {
    return { text, repairs, fault: "It was cut off at the token limit, and must be shorter." };
  }
  if (text === "") return { text, repairs, fault: "It is empty." };
  if (!isJson) return { text, repairs };
  const parsed = parseReply(text, ANY_JSON);
  // A long number is no fault of the text, which keeps its digits. The final checks refuse what is not JSON.
  if (!parsed.ok || parsed.repairs.length === 0) return { text, repairs };
  return { text: stringifyJson(parsed.value), repairs: [...repairs, ...parsed.repairs] };
}

/** A template that was to be polished is its own fallback. */
function fallBack({ place, wording, scope }: WritingJob, { code, reason }: Cause): Draft {
  const text = rendering(() => (wording.fallback ?? wording.template)?.render(scope));
  if (typeof text === "string") return { type: "text.written", data: { ...place, text, fallback: reason } };
  return {
    type: "text.failed",
    data: { ...place, code, reason: text ? `${reason} The fallback failed too: ${text.message}` : reason },
  };
}

function rendering<T>(render: () => T): T | Fault {
  try {
    return render();
  } catch (error) {
    if (error instanceof Fault && error.code === "template_failed") return error;
    throw error;
  }
}
