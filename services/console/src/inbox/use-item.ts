import { ApiError, type Client, type QueueFront } from "@plancommit/api/client";
import type { ResponseOf } from "@plancommit/api/operations";
import type { TaskEvent } from "@plancommit/api/task";
import { useQuery, useQueryClient } from "@tanstack/react-query";
import { useEffect } from "react";
import { useAccess } from "../access/access.ts";
import { describeEvent } from "../tasks/describe-event.ts";

export type Item = ResponseOf<"getReview">;

export interface Sighting {
  /** Absent if it was over before it was opened. */
  readonly item: Item | undefined;
  /** Why it can no longer be decided as it is shown. */
  readonly over?: string;
}

const DECISIONS = ["review.voted", "call.resolved", "sample.judged", "task.cancelled"];

/** Votes and claims stay live. What is to be decided never changes: a different plan or doubt ends the sighting. */
export function useItem(id: string, front: QueueFront | undefined) {
  const { client } = useAccess();
  const cache = useQueryClient();
  const queryKey = ["item", id];
  const query = useQuery({
    queryKey,
    queryFn: ({ signal }) => look(client, id, cache.getQueryData<Sighting>(queryKey), signal),
    gcTime: 0,
    refetchInterval: 10_000,
  });
  // The stream tells of changes to an item that is listed. For any other, each update is a reason to look.
  const news = front?.reviews.find((item) => item.id === id)?.seq ?? front;
  const isBehind = query.data !== undefined && news !== query.data.item?.seq;
  const { refetch } = query;
  useEffect(() => {
    if (news && isBehind) void refetch();
  }, [news, isBehind, refetch]);
  return { ...query, reopen: () => void cache.resetQueries({ queryKey }) };
}

async function look(client: Client, id: string, seen: Sighting | undefined, signal: AbortSignal): Promise<Sighting> {
  if (seen?.over) return seen;
  const shown = seen?.item;
  let over = "It has changed.";
  try {
    const item = await client.getReview({ id }, { signal });
    if (!shown || (item.digest === shown.digest && item.doubt?.attempt === shown.doubt?.attempt)) return { item };
  } catch (error) {
    if (!(error instanceof ApiError && error.code === "review_decided")) throw error;
    over = error.message;
  }
  if (!shown) return { item: undefined, over };
  const { events } = await client.listEvents({ id: shown.task_id, after: shown.seq }, { signal });
  return { item: shown, over: whoDecided(events) || over };
}

function whoDecided(events: readonly TaskEvent[]): string {
  const decisions = events.filter(({ type }) => DECISIONS.includes(type));
  return decisions.map((event) => `${describeEvent(event).title}.`).join(" ");
}
