import { digestOf } from "@plancommit/task";
import type { Hold, Ledger } from "./budget.ts";
import type { Prompts } from "./prompts.ts";

/** For one process without a database: replay, evaluation and tests. */
export function memoryPrompts(): Prompts {
  const digests = new Map<string, string>();
  return {
    async keep(text) {
      const digest = digests.get(text) ?? digestOf(text).slice(0, 22);
      digests.set(text, digest);
      return digest;
    },
    read: async (wanted) =>
      new Map([...digests].filter(([, digest]) => wanted.includes(digest)).map(([text, digest]) => [digest, text])),
  };
}

export function memoryLedger(): Ledger {
  const accounts = new Map<string, { tokens: number; cost: number; readonly holds: Set<Hold> }>();
  const accountOf = ({ day, workflow }: Hold) => {
    const account = accounts.get(day + workflow) ?? { tokens: 0, cost: 0, holds: new Set() };
    accounts.set(day + workflow, account);
    return account;
  };
  return {
    async reserve(hold, limit) {
      const { tokens, cost, holds } = accountOf(hold);
      if (tokens >= limit.tokens || cost >= limit.cost) return "spent";
      const held = (unit: "tokens" | "cost") => [...holds].reduce((sum, { estimate }) => sum + estimate[unit], 0);
      if (tokens + held("tokens") >= limit.tokens || cost + held("cost") >= limit.cost) return "contended";
      holds.add(hold);
      return "held";
    },
    async settle(hold, used) {
      const account = accountOf(hold);
      account.holds.delete(hold);
      account.tokens += used.tokens;
      account.cost += used.cost;
    },
  };
}
