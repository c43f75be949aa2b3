import type { Usage } from "@plancommit/store/guards";
import { digestOf, ExactNumber, Fault, type Json, type Reservation } from "@plancommit/task";
import { causeOf } from "@plancommit/workflow/evaluate";
import type { ActionState } from "@plancommit/workflow/progress";
import type { Expression, Intent, Limit } from "@plancommit/workflow/workflow";
import { Decimal } from "decimal.js";
import { periodOf } from "./period.ts";
import { blocking, type Ground, type Subject } from "./subject.ts";

export type ReadUsage = (shares: readonly Share[]) => Promise<ReadonlyMap<string, Usage>>;

/** What one action wants of one guard. Without a limit, it is the intent's `once`. */
export interface Share {
  readonly key: string;
  readonly amount: Decimal;
  readonly action: number;
  readonly intent: Intent;
  readonly limit?: Limit;
}

/**
 * What an approval would reserve, and which guards it would pass beyond. The append checks again under lock, and a
 * task that has lost a race there comes back here to find out.
 */
export async function checkGuards(
  subject: Subject,
  readUsage: ReadUsage,
): Promise<{ findings: Ground[]; reservations: Reservation[] }> {
  const findings: Ground[] = [];
  const shares = subject.actions.flatMap((action) => {
    try {
      return action.facts.kind === "gathered" ? sharesOf(subject, action) : [];
    } catch (error) {
      findings.push(blocking(causeOf(error), action.index));
      return [];
    }
  });
  if (shares.length === 0) return { findings, reservations: [] };

  const usage = await readUsage(shares);
  const reservations = shares.map((share): Reservation => {
    const { action, key, amount, limit } = share;
    const wanted = Decimal.sum(...shares.filter((other) => other.key === key).map((other) => other.amount));
    const max = limit?.max ?? 1;
    const fits = wanted
      .plus(usage.get(key)?.used ?? 0)
      .minus(alreadyHeld(subject, key))
      .lte(max);
    if (!fits) findings.push(breach(share, usage.get(key)));
    return { action, key, amount: amount.toFixed(), max: fits ? String(max) : undefined };
  });
  return { findings, reservations };
}

function sharesOf({ workflow, now }: Subject, { index: action, intent, scope, knows }: ActionState): Share[] {
  const guardValue = (expression: Expression): Json => {
    const value = knows(expression) ? expression.evaluate(scope) : null;
    if (value === null) throw new Fault("expression_failed", `The guard \`${expression.source}\` has no value.`);
    return value;
  };
  const keyOf = (...parts: Json[]) => digestOf([workflow.name, ...parts.map(normalKey)]).slice(0, 32);
  const once = intent.once
    ? [{ key: keyOf("once", intent.name, guardValue(intent.once)), amount: new Decimal(1), action, intent }]
    : [];
  const limits = intent.limits.map((limit) => ({
    key: keyOf(
      "limit",
      limit.name,
      limit.key ? guardValue(limit.key) : null,
      periodOf(limit.per, now, workflow.timezone),
    ),
    amount: limit.sum ? amountFrom(guardValue(limit.sum), limit) : new Decimal(1),
    action,
    intent,
    limit,
  }));
  return [...once, ...limits];
}

/** `inv-7 ` and `INV-7` are one invoice, and so are 7 and "7". */
function normalKey(value: Json): Json {
  if (Array.isArray(value)) return value.map(normalKey);
  const isScalar = typeof value === "string" || typeof value === "number" || value instanceof ExactNumber;
  return isScalar ? String(value).normalize("NFKC").trim().toLowerCase() : value;
}

/** A negative amount would make room for others. */
function amountFrom(value: Json, { name }: Limit): Decimal {
  const amount = typeof value === "number" || value instanceof ExactNumber ? new Decimal(String(value)) : undefined;
  if (amount?.gte(0) && amount.lt(1e18)) return amount.toDecimalPlaces(9, Decimal.ROUND_UP);
  throw new Fault("expression_failed", `The sum of the limit ${name} must be a number from 0 to 10^18.`);
}

/** A plan that is reviewed again has reserved its share before. */
function alreadyHeld({ task }: Subject, key: string): Decimal {
  const held = task.reservations.filter(
    ({ round, reservation }) => round === task.rounds.length && reservation.key === key,
  );
  return Decimal.sum(0, ...held.map(({ reservation }) => reservation.amount));
}

/** The reason does not say how much is used, since a reason that changed would void an approval. */
function breach({ limit, action }: Share, usage: Usage | undefined): Ground {
  if (limit) {
    const period = limit.per === "ever" ? "in all" : `per ${limit.per}`;
    return {
      verdict: limit.then,
      code: "limit_exceeded",
      reason: `It would pass the limit ${limit.name} of ${limit.max} ${period}.`,
      action,
    };
  }
  const duplicate = { verdict: "reject", code: "duplicate", action } as const;
  if (!usage || Number(usage.used) === 0) return { ...duplicate, reason: "The plan asks for the same thing twice." };
  return {
    ...duplicate,
    reason: `It is a duplicate of task ${usage.firstTask}.`,
    message: "We have already received this request.",
  };
}
