import type { Cause, ModelCall } from "@plancommit/task";
import type { ModelSettings } from "@plancommit/workflow/operator/models";
import { wallClock } from "@plancommit/workflow/time-zone";
import type { Allowance } from "@plancommit/workflow/workflow";
import type { Message, ModelRequest } from "./models.ts";

export interface Amount {
  readonly tokens: number;
  readonly cost: number;
}

/** A share of a workflow's daily budget, set aside for a call under way. It lapses if its worker dies. */
export interface Hold {
  readonly workflow: string;
  readonly day: string;
  readonly estimate: Amount;
  readonly lastsMs: number;
}

export interface Ledger {
  /** Holds while what is spent and held is below the limit. `contended` means that calls under way hold the rest. */
  reserve(hold: Hold, limit: Amount): Promise<"held" | "contended" | "spent">;
  settle(hold: Hold, used: Amount): Promise<void>;
}

const USUAL_REPLY_TOKENS = 1024;
const SETTLING_MS = 10_000;

/** Why the budgets forbid this call, as far as can be told without the ledger. */
export function budgetRefusal(
  { task, workflow }: ModelRequest,
  name: string,
  { prices }: ModelSettings,
): Cause | undefined {
  const { perTask, perDay } = workflow.budget;
  if (!prices && (perTask?.cost ?? perDay?.cost) !== undefined) {
    return { code: "model_unpriced", reason: `The workflow limits its cost, but the model ${name} has no prices.` };
  }
  if (perTask && isSpent(perTask, task.spent)) return budgetSpent("task", perTask);
  return perDay && isSpent(perDay, { tokens: 0, cost: 0 }) ? budgetSpent("day", perDay) : undefined;
}

export function budgetSpent(per: "task" | "day", { tokens, cost }: Allowance): Cause {
  const limits = [tokens !== undefined && `${tokens} tokens`, cost !== undefined && `a cost of ${cost}`];
  return { code: "budget_spent", reason: `The budget per ${per} (${limits.filter(Boolean).join(" or ")}) is spent.` };
}

export function limitOf({ tokens = Number.POSITIVE_INFINITY, cost = Number.POSITIVE_INFINITY }: Allowance): Amount {
  return { tokens, cost };
}

export function holdFor(
  request: ModelRequest,
  messages: readonly Message[],
  settings: ModelSettings,
  now: number,
): Hold {
  const { name: workflow, timezone } = request.workflow;
  const day = wallClock(new Date(now), timezone).toISOString().slice(0, 10);
  const input = estimateInput(messages);
  const output = request.sampling?.maxTokens ?? settings.max_tokens ?? USUAL_REPLY_TOKENS;
  const estimate = { tokens: input + output, cost: costOf(settings, input, output) ?? 0 };
  return { workflow, day, estimate, lastsMs: settings.timeout + SETTLING_MS };
}

export function usedBy({ inputTokens = 0, outputTokens = 0, cost = 0 }: ModelCall): Amount {
  return { tokens: inputTokens + outputTokens, cost };
}

export function costOf({ prices }: ModelSettings, inputTokens: number, outputTokens: number): number | undefined {
  return prices && Math.round((inputTokens * prices.input + outputTokens * prices.output) * 1e3) / 1e9;
}

export function estimateInput(messages: readonly Message[]): number {
  return messages.reduce((sum, { content }) => sum + estimateTokens(content), 0);
}

/** Three bytes a token errs on the high side for English, and is about right for Chinese. */
export function estimateTokens(text: string): number {
  return Math.ceil(Buffer.byteLength(text) / 3);
}

function isSpent(allowance: Allowance, { tokens, cost }: Amount): boolean {
  const limit = limitOf(allowance);
  return tokens >= limit.tokens || cost >= limit.cost;
}
