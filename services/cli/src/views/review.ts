import type { MadeCall, PlannedCall, Review } from "@plancommit/api/review";
import { jsonText, localTime, print, shortened, styled } from "../terminal.ts";
import { actionText, fieldsText, printFields } from "./task.ts";

export const SHORT_DIGEST = 12;
const KINDS = { review: "awaits review", in_doubt: "is in doubt", sample: "was sampled" } as const;

/** All that a decision rests on. The request and the calls are never shortened. */
export function printReview(review: Review): void {
  const { plan, doubt, claim } = review;
  print(styled("bold", review.id), ` ${KINDS[review.kind]}`, styled("red", review.urgent ? " (urgent)" : ""));
  printFields({
    from: `${review.submitter} to ${review.workflow}, in queue ${review.queue} since ${localTime(review.since)}`,
    expires: review.expires_at && localTime(review.expires_at),
    request: [fieldsText(review.input), ...review.remarks.map(({ text }) => `then: ${jsonText(text)}`)].join("\n"),
    why: styled("yellow", [review.changed, ...review.reasons].filter(Boolean).join("\n")),
    blocked: review.blocked && styled("red", review.blocked),
    plan: plan ? plan.actions.map(actionText).join("\n") : "none",
    by: plan && `the ${plan.source}, with confidence ${plan.confidence}`,
    facts: review.facts.map(madeText).join("\n"),
    "has run": review.history.map(madeText).join("\n"),
    "will run": review.kind === "review" ? review.calls.map(plannedText).join("\n") || "no tool" : undefined,
    "in doubt": doubt && `${doubt.tool}(${fieldsText(doubt.args)})\nsent with the key ${doubt.idempotency_key}`,
    answered: review.kind === "sample" ? jsonText(review.output) : undefined,
    approvals: approvalsText(review),
    claimed: claim && `by ${claim.by} until ${localTime(claim.until)}`,
    digest: review.digest.slice(0, SHORT_DIGEST),
  });
}

function approvalsText({ approved_by, approvals_needed }: Review): string | undefined {
  if (approvals_needed <= 1) return undefined;
  return `${approved_by.length} of ${approvals_needed} ${approved_by.join(", ")}`.trimEnd();
}

function madeText({ tool, args, state, result }: MadeCall): string {
  return `${tool}(${fieldsText(args)}) → ${result === undefined ? state : shortened(jsonText(result), 2000)}`;
}

function plannedText(call: PlannedCall): string {
  const lines = [
    `${invocationText(call)}  ${call.effect === "irreversible" ? "IRREVERSIBLE" : call.effect}`,
    call.when && `only if ${call.when}`,
    call.each && `for each of ${call.each}`,
    call.undo && `undone by ${invocationText(call.undo)}`,
  ];
  return lines.filter(Boolean).join("\n  ");
}

function invocationText({ tool, args, pending = {} }: Pick<PlannedCall, "tool" | "args" | "pending">): string {
  const unknown = Object.entries(pending).map(([name, source]) => `${name}: <not known yet: ${source}>`);
  return `${tool}(${[fieldsText(args), ...unknown].filter(Boolean).join(", ")})`;
}
