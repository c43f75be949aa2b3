import { setTimeout as sleep } from "node:timers/promises";
import { ApiError, type Client } from "@plancommit/api/client";
import type { Review } from "@plancommit/api/review";
import { planReply, type Responder } from "../scripted-model.ts";
import type { Random } from "./random.ts";
import type { Shop } from "./shop.ts";

const REQUESTS = [
  ...Array<string>(10).fill("refund 20"),
  ...Array<string>(5).fill("invoice 0"),
  ...["refund 400", "refund 5000", "order 20", "order 20", "order 500"],
];
const LANES = 96;
const TASKS_PER_SESSION = 5;

/** Reads back what `submitTasks` wrote. */
export const answerAsModel: Responder = ({ body }) => {
  const [, intent = "", amount, order_id] = /(\w+) (\d+) on (A\d+)/.exec(body.messages.at(-1)?.content ?? "") ?? [];
  return {
    content: planReply(intent, intent === "invoice" ? { order_id } : { order_id, amount: Number(amount) }),
    delayMs: 10,
  };
};

export interface Load {
  readonly total: number;
  /** How many may have been submitted by now, so that the load lasts as long as the faults do. */
  allowed(): number;
  readonly clients: readonly Client[];
  readonly random: Random;
}

/** Submits as an upstream service does: under one key, to any gateway, until it hears a yes. Returns the ids. */
export async function submitTasks({ total, allowed, clients, random }: Load): Promise<string[]> {
  const texts = Array.from({ length: total }, (_, number) => `${random.pick(REQUESTS)} on A${number}`);
  const accepted: string[] = [];
  let next = 0;

  async function lane(index: number): Promise<void> {
    for (let sent = 0; next < total; sent++) {
      const number = next++;
      while (number >= allowed()) await sleep(20);
      const session = index % 3 === 0 ? `s${index}-${Math.floor(sent / TASKS_PER_SESSION)}` : undefined;
      const request = {
        workflow: "shop",
        input: { text: texts[number] ?? "" },
        session,
        idempotency_key: `k${number}`,
      };
      const task = await persistently(() =>
        random.pick(clients).submitTask(request, { signal: AbortSignal.timeout(5000) }),
      );
      accepted.push(task.id);
    }
  }

  await Promise.all(Array.from({ length: LANES }, (_, index) => lane(index)));
  return accepted;
}

/** Approves what waits, and settles each call in doubt by what the shop's ledger says. */
export async function workInbox(
  clients: readonly Client[],
  shop: Shop,
  random: Random,
  signal: AbortSignal,
): Promise<void> {
  while (!signal.aborted) {
    const [client, options] = [random.pick(clients), { signal: AbortSignal.timeout(5000) }];
    try {
      const { reviews } = await client.listReviews({}, options);
      await Promise.all(reviews.map((review) => settle(client, review, shop, options)));
    } catch (error) {
      // A decision that was made though its answer was lost comes back as a conflict.
      if (!isPassing(error) && !(error instanceof ApiError && error.status === 409)) throw error;
    }
    await sleep(200);
  }
}

function settle(client: Client, { id, digest, task_id, doubt }: Review, shop: Shop, options: { signal: AbortSignal }) {
  if (!doubt) return client.decideReview({ id, digest, decision: "approve" }, options);
  const receipt = shop.receipts.get(doubt.idempotency_key);
  const found = receipt
    ? ({ outcome: "happened", result: { receipt } } as const)
    : ({ outcome: doubt.tool === "ship" && Number(doubt.args.amount) > 100 ? "fail" : "retry" } as const);
  return client.resolveCall({ id: task_id, call: doubt.call, attempt: doubt.attempt, ...found }, options);
}

async function persistently<T>(attempt: () => Promise<T>): Promise<T> {
  for (const deadline = Date.now() + 180_000; ; await sleep(200)) {
    try {
      return await attempt();
    } catch (error) {
      if (!isPassing(error) || Date.now() > deadline) throw error;
    }
  }
}

function isPassing(error: unknown): boolean {
  return !(error instanceof ApiError) || error.status === 503 || error.status === 0;
}
