import {
  type Action,
  type Answer,
  type EventData,
  type Plan,
  sameJson,
  type TaskEvent,
  VERDICTS,
  type Verdict,
} from "@plancommit/task";

/** One plan of a task, with what the rules and people made of it. Where the planner gave up, it has no actions. */
export interface Hearing {
  readonly round: number;
  readonly actions: readonly Action[];
  readonly proposal: EventData<"plan.proposed"> | undefined;
  /** The call that first asked for it. */
  readonly prompt: EventData<"model.called">["messages"] | undefined;
  readonly reviews: EventData<"plan.reviewed">[];
  /** What settled each review that waited, in order. */
  readonly moves: Move[];
  /** The last word that a person had on it. */
  opinion?: Opinion | undefined;
}

/** What a person does about a task that waits. A yes suits a reviewer and a requester alike. */
export type Move =
  | { readonly answer: "yes" | "no" }
  | { readonly answer: "edit"; readonly actions: readonly Action[] }
  | Extract<Answer, { answer: "choose" | "amend" }>;

export interface Opinion {
  /** `sample` is a reviewer's look at a commit after the fact. */
  readonly from: "reviewer" | "requester" | "sample";
  readonly did: "approved" | "rejected" | "edited";
  readonly by: string;
  readonly comment?: string | undefined;
}

/** The plans of a task that reached a verdict, or needed none. */
export function hearingsOf(events: readonly TaskEvent[]): Hearing[] {
  const hearings: Hearing[] = [];
  let round = 0;
  let prompt: Hearing["prompt"];
  for (const [index, event] of events.entries()) {
    const last = hearings.at(-1);
    if (event.type === "round.finished") round++;
    else if (event.type === "model.called" && event.data.phase === "plan") prompt = event.data.messages;
    else if (event.type === "plan.proposed" || event.type === "plan.abandoned") {
      const proposal = event.type === "plan.proposed" ? event.data : undefined;
      hearings.push({ round, actions: proposal?.plan.actions ?? [], proposal, prompt, reviews: [], moves: [] });
    } else if (last) hear(last, event, events[index + 1]);
  }
  return hearings.filter(({ reviews, proposal }) => reviews.length > 0 || proposal?.direct);
}

function hear(hearing: Hearing, event: TaskEvent, next: TaskEvent | undefined): void {
  const instead = next?.type === "plan.proposed" ? next.data.plan : undefined;
  if (event.type === "plan.reviewed") hearing.reviews.push(event.data);
  else if (event.type === "review.voted") addVote(hearing, event.data, instead);
  else if (event.type === "question.answered") addAnswer(hearing, event.data, instead);
  else if (event.type === "sample.judged") {
    const { by, comment, right } = event.data;
    hearing.opinion = { from: "sample", did: right ? "approved" : "rejected", by, comment };
  }
}

function addVote(hearing: Hearing, { decision, by, comment }: EventData<"review.voted">, instead?: Plan): void {
  const did = decision === "approve" ? "approved" : decision === "edit" ? "edited" : "rejected";
  const isSecondVote = hearing.moves.length === hearing.reviews.filter(waits).length;
  if (isSecondVote) hearing.moves.pop();
  hearing.opinion = { from: "reviewer", did, by, comment };
  hearing.moves.push(
    instead ? { answer: "edit", actions: instead.actions } : { answer: did === "approved" ? "yes" : "no" },
  );
}

function addAnswer(hearing: Hearing, { answer, by, text = "" }: EventData<"question.answered">, instead?: Plan): void {
  hearing.opinion = requesterOpinion(hearing, answer, by);
  const offered = hearing.proposal?.plan.alternatives ?? [];
  const alternative = offered.findIndex((action) => sameJson(action, instead?.actions[0]));
  if (answer === "amend") hearing.moves.push({ answer, text });
  else if (answer === "choose") hearing.moves.push({ answer, alternative });
  else hearing.moves.push({ answer: answer === "confirm" ? "yes" : "no" });
}

/** Giving a value that was asked for says nothing against the plan. */
function requesterOpinion({ reviews }: Hearing, answer: Answer["answer"], by: string): Opinion | undefined {
  if (reviews.at(-1)?.blocked) return undefined;
  const did = answer === "confirm" ? "approved" : answer === "decline" ? "rejected" : "edited";
  return { from: "requester", did, by };
}

export function waits({ verdict }: EventData<"plan.reviewed">): boolean {
  return verdict === "confirm" || verdict === "human";
}

/** The strictest verdict that the plan met with. */
export function verdictOf({ reviews }: Hearing): Verdict {
  return VERDICTS.findLast((verdict) => reviews.some((review) => review.verdict === verdict)) ?? "approve";
}

export function isRefused({ opinion }: Hearing): boolean {
  return opinion !== undefined && opinion.did !== "approved";
}
