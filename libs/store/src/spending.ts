import type { Database } from "./database.ts";

interface Amount {
  readonly tokens: number;
  readonly cost: number;
}

interface Hold {
  readonly workflow: string;
  readonly day: string;
  readonly estimate: Amount;
  readonly lastsMs: number;
}

const HELD_TOKENS = "case when s.held_until > now() then s.held_tokens else 0 end";
const HELD_COST = "case when s.held_until > now() then s.held_cost else 0 end";

const RESERVE = `
  insert into plancommit.spending as s (workflow, day, held_tokens, held_cost, held_until)
  values ($1, $2, $3, $4, now() + $5 * interval '1 ms')
  on conflict (workflow, day) do update
  set held_tokens = ${HELD_TOKENS} + $3, held_cost = ${HELD_COST} + $4,
      held_until = greatest(s.held_until, excluded.held_until)
  where s.tokens + ${HELD_TOKENS} < $6 and s.cost + ${HELD_COST} < $7`;

const SPENT = "select from plancommit.spending where workflow = $1 and day = $2 and (tokens >= $3 or cost >= $4)";

const SETTLE = `
  update plancommit.spending
  set held_tokens = greatest(held_tokens - $3, 0), held_cost = greatest(held_cost - $4, 0),
      tokens = tokens + $5, cost = cost + $6
  where workflow = $1 and day = $2`;

/** What each workflow has spent on models each day. The row's lock makes a budget hold across replicas. */
export function createLedger({ keyed }: Database) {
  return {
    async reserve({ workflow, day, estimate, lastsMs }: Hold, limit: Amount): Promise<"held" | "contended" | "spent"> {
      const values = [workflow, day, estimate.tokens, estimate.cost, lastsMs, limit.tokens, limit.cost];
      if ((await keyed.query({ name: "reserve-spending", text: RESERVE, values })).rowCount) return "held";
      return (await keyed.query(SPENT, [workflow, day, limit.tokens, limit.cost])).rowCount ? "spent" : "contended";
    },

    async settle({ workflow, day, estimate }: Hold, used: Amount): Promise<void> {
      const values = [workflow, day, estimate.tokens, estimate.cost, used.tokens, used.cost];
      await keyed.query({ name: "settle-spending", text: SETTLE, values });
    },
  };
}
