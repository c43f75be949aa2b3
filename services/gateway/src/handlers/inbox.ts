import type { QueueUpdate, Review } from "@plancommit/api/review";
import type { Ref } from "@plancommit/store/heads";
import { countInbox, type InboxPlace, type InboxScope, readInbox } from "@plancommit/store/inbox";
import { parseReviewId, reviewIsOver } from "@plancommit/task";
import { z } from "zod";
import { type Caller, checkQueueRight, mayUseQueue } from "../access/rights.ts";
import { readVisible } from "../access/sight.ts";
import type { Gateway, Handlers } from "../gateway.ts";
import { checkRequest } from "../request.ts";
import { reviewView } from "../views/review.ts";
import { asMissingReview } from "./decisions.ts";
import { intentsView } from "./workflows.ts";

/** Claims and single votes are not announced, so a follower looks for itself. It reads only a page of an index. */
const POLL_MS = 300;

const Cursor = z
  .templateLiteral([z.string().regex(/^-?\d{1,15}$/), "_", z.guid()], "expected the `next` of an earlier page")
  .transform((cursor): InboxPlace => ({ rank: Number.parseInt(cursor, 10), id: cursor.slice(-36) }))
  .optional();

export function inboxHandlers(
  gateway: Gateway,
): Handlers<"listReviews" | "streamReviews" | "listQueues" | "getReview"> {
  const { journal, database } = gateway.host;

  /** A task may have moved on since the index was read, even to another queue. */
  async function itemAt({ id, seq }: Ref, scope: InboxScope): Promise<Review | undefined> {
    const task = await journal.readFrom(id, seq);
    const item = task && reviewView(task);
    return item && mayUseQueue(scope, item.queue) ? item : undefined;
  }

  async function* follow(scope: InboxScope, limit: number, left: AbortSignal): AsyncGenerator<QueueUpdate> {
    let sent: Map<string, Review> | undefined;
    for (let hadMore = false; !left.aborted; await gateway.watcher.nap(undefined, POLL_MS, left)) {
      const refs = await readInbox(database, scope, limit + 1);
      const unchanged = ({ id, seq }: Ref) => (sent?.get(id)?.seq === seq ? sent.get(id) : undefined);
      const found = await Promise.all(refs.slice(0, limit).map((ref) => unchanged(ref) ?? itemAt(ref, scope)));
      const items = found.filter((item) => item !== undefined);
      const order = items.map(({ id }) => id);
      const changed = items.filter((item) => sent?.get(item.task_id) !== item);
      const removed = [...(sent?.values() ?? [])].map(({ id }) => id).filter((id) => !order.includes(id));
      const more = refs.length > limit;
      if (!sent || changed.length + removed.length > 0 || more !== hadMore) yield { order, changed, removed, more };
      [sent, hadMore] = [new Map(items.map((item) => [item.task_id, item])), more];
    }
  }

  return {
    async listReviews({ queue, cursor, limit }, { caller }) {
      const scope = scopeOf(caller, queue);
      const refs = await readInbox(database, scope, limit + 1, checkRequest(Cursor, cursor, ["cursor"]));
      const items = await Promise.all(refs.slice(0, limit).map((ref) => itemAt(ref, scope)));
      const last = refs.length > limit ? refs[limit - 1] : undefined;
      return { reviews: items.filter((item) => item !== undefined), next: last ? `${last.rank}_${last.id}` : null };
    },

    streamReviews: async ({ queue, limit }, { caller, signal }) => follow(scopeOf(caller, queue), limit, signal),

    listQueues: async (_request, { caller }) => ({ queues: await countInbox(database, caller) }),

    async getReview({ id }, { caller }) {
      const { task } = await readVisible(journal, caller, parseReviewId(id).taskId).catch(asMissingReview);
      const item = reviewView(task);
      if (item?.id !== id) throw reviewIsOver(task, parseReviewId(id).seq);
      checkQueueRight(caller, item.queue);
      const workflow = await gateway.workflows.get(item.version);
      return { ...item, intents: intentsView(workflow), max_actions: workflow.planning.maxActions };
    },
  };
}

function scopeOf(caller: Caller, queue: string | undefined): InboxScope {
  if (queue === undefined) return caller;
  checkQueueRight(caller, queue);
  return { queues: [queue], workflows: caller.workflows };
}
