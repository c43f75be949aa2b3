import type { Client } from "@plancommit/api/client";
import type { Journal } from "@plancommit/api/operations/history";
import { MAX_TURNS } from "@plancommit/planner/history";
import { parseEvents } from "@plancommit/store/read";
import { fold, type Task, type TaskEvent } from "@plancommit/task";
import { createCatalog } from "@plancommit/workflow/catalog";
import type { Workflows } from "@plancommit/workflow/workflow";
import { LRUCache } from "lru-cache";
import { type Hearing, hearingsOf } from "./hearings.ts";

/** A task as it happened. */
export interface Past {
  readonly task: Task;
  readonly events: readonly TaskEvent[];
  readonly hearings: readonly Hearing[];
  readonly previous: string | undefined;
}

export interface Span {
  /** How many of the latest tasks to look at. */
  readonly last: number;
  readonly since?: string | undefined;
  /** Only the tasks in which a person may have refused a plan. */
  readonly refused?: boolean;
}

export interface Reading {
  readonly total: number;
  /** Oldest first. Two pages are in memory at a time. `advance` hears how many more have been looked at. */
  tasks(advance?: (count: number) => void): AsyncIterable<Past>;
}

type Page = Awaited<ReturnType<Client["listHistory"]>>;

/** One workflow's past. */
export interface History {
  readonly versions: Workflows;
  read(span: Span): Promise<Reading>;
  /** The latest turns before a task in its session, oldest first. */
  turnsBefore(past: Past): Promise<Past[]>;
}

const KEPT_TURNS_CHARS = 32_000_000;

export function openHistory(client: Client, workflow: string): History {
  const kept = new LRUCache<string, Past>({ maxSize: KEPT_TURNS_CHARS });

  function keep(journal: Journal): Past {
    const past = pastOf(journal);
    if (past.task.request.session !== undefined) kept.set(journal.id, past, { size: sizeOf(journal) });
    return past;
  }
  const fetchTurns = async (id: string, earlier: number) =>
    (await client.listTurns({ workflow, id, earlier })).tasks.map(keep);

  async function read({ last, since, refused }: Span): Promise<Reading> {
    const first = await client.listHistory({ workflow, count: last, since, refused });
    return { total: first.scanned + first.remaining, tasks: (advance) => readFrom(first, refused, advance) };
  }

  async function* readFrom(first: Page, refused?: boolean, advance?: (count: number) => void): AsyncIterable<Past> {
    for (let page = first; ; ) {
      const { tasks, scanned, remaining: count, through: after } = page;
      const coming = count > 0 ? client.listHistory({ workflow, count, after, refused }) : undefined;
      // It is awaited below, unless the reader has left by then.
      coming?.catch(() => {});
      for (const past of tasks.map(keep)) {
        yield past;
        advance?.(1);
      }
      advance?.(scanned - tasks.length);
      if (!coming) return;
      page = await coming;
    }
  }

  async function turnsBefore({ previous }: Past): Promise<Past[]> {
    const turns: Past[] = [];
    for (let id = previous; id !== undefined && turns.length < MAX_TURNS; id = turns[0]?.previous) {
      const turn = kept.get(id);
      if (!turn) return [...(await fetchTurns(id, MAX_TURNS - turns.length - 1)), ...turns];
      turns.unshift(turn);
    }
    return turns;
  }

  const versions = createCatalog(async (version) => (await client.getVersion({ workflow, version })).source);
  return { versions, read, turnsBefore };
}

function pastOf({ id, previous, events: stored }: Journal): Past {
  const events = parseEvents(
    stored.map(({ seq, type, version, service, at_ms: at, content }) => ({
      seq,
      type,
      version,
      service,
      at,
      spanId: "",
      content,
    })),
  );
  return { task: fold(id, events), events, hearings: hearingsOf(events), previous };
}

function sizeOf({ events }: Journal): number {
  return events.reduce((sum, { content }) => sum + 100 + (content?.length ?? 0), 1);
}
