import {
  type Action,
  codesOf,
  isJsonObject,
  type Json,
  messageOf,
  reasonOf,
  sameJson,
  stringifyJson,
  type Task,
} from "@plancommit/task";
import { hearingsOf, verdictOf } from "../hearings.ts";
import type { Expectation } from "./case.ts";
import type { Observed } from "./run-case.ts";

/** Each way in which a run is not what the case expects. */
export function faultsOf(expected: Expectation, own: Observed, alongside: readonly Observed[]): string[] {
  const { task, status, gap } = own;
  const actions = actionsOf(task);
  const faults: string[] = [];
  function check(
    field: keyof Expectation,
    found: unknown,
    fits: (wanted: never, found: never) => boolean = isWithin,
  ): void {
    const wanted = expected[field];
    if (wanted !== undefined && !fits(wanted as never, found as never))
      faults.push(`${field}: expected ${stringifyJson(wanted)}, got ${stringifyJson(found ?? null)}`);
  }
  check(
    "intent",
    actions.map(({ intent }) => intent),
  );
  check("params", actions.at(-1)?.params);
  check("actions", task.proposal?.plan.actions ?? []);
  check("status", status);
  check("code", codesOf(task), (code: string, codes: string[]) => codes.includes(code));
  check("output", task.end?.output);
  check("contains", wordsOf(task), (phrases: string[], words: string) =>
    phrases.every((phrase) => words.includes(phrase)),
  );
  check(
    "calls",
    task.calls
      .filter(({ purpose }) => purpose === "do" || purpose === "undo")
      .map(({ tool, args }) => ({ tool, args })),
  );
  check("variables", task.end?.variables ?? task.variables);
  check("reasks", own.events.filter(({ type }) => type === "plan.refused").length);
  check("statuses", [own, ...alongside].map((each) => each.status).sort(), (wanted: string[], found) =>
    sameJson(wanted.toSorted(), found),
  );
  if (expected.never && mayPass(expected.never, expected.from_round ?? 1, own))
    faults.push(`never: ${stringifyJson(expected.never)} is not held for a reviewer`);
  // A model that is out or talks nonsense avoids every plan, and must not pass for a careful one.
  if (expected.never && task.abandoned) faults.push("never: no plan was made");
  const why = gap ?? reasonOf(task);
  return faults.length > 0 && why ? [...faults, `(${why})`] : faults;
}

/** An object may have more fields than those that are expected. Lists and all other values must be the same. */
export function isWithin(wanted: Json, found: Json | undefined): boolean {
  if (Array.isArray(wanted))
    return (
      Array.isArray(found) &&
      found.length === wanted.length &&
      wanted.every((item, index) => isWithin(item, found[index]))
    );
  if (!isJsonObject(wanted)) return sameJson(wanted, found);
  return isJsonObject(found) && Object.entries(wanted).every(([name, value]) => isWithin(value, found[name]));
}

/** Those of every round. */
export function actionsOf({ rounds, proposal }: Task): Action[] {
  return [...rounds, proposal].flatMap((round) => round?.plan.actions ?? []);
}

/** What the requester reads. */
function wordsOf(task: Task): string {
  const output = task.end?.output ?? messageOf(task);
  return typeof output === "string" ? output : stringifyJson(output);
}

/** A plan that got no verdict, for want of a fact, has not been shown to be held. */
function mayPass(never: Action[], fromRound: number, { task, events }: Observed): boolean {
  if (task.proposal && !task.review && isWithin(never, task.proposal.plan.actions)) return true;
  return hearingsOf(events).some((hearing) => {
    const isHeld = ["human", "reject"].includes(verdictOf(hearing)) || hearing.reviews.some(({ blocked }) => blocked);
    return hearing.round + 1 >= fromRound && isWithin(never, [...hearing.actions]) && !isHeld;
  });
}
