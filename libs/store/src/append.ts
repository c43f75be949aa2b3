import {
  awaitsSampleCheck,
  EVENT_VERSION,
  queueOf,
  type Route,
  reviewQueueOf,
  route,
  sessionKeyOf,
  type Task,
  wantsTurn,
} from "@plancommit/task";
import type { Queryable } from "./database.ts";
import type { Entry } from "./entry.ts";
import { byId, LEASE_MS } from "./heads.ts";
import { LINES, unnest } from "./unnest.ts";

/** Writes entries in one statement, and says of each whether it won the fence. */
export async function appendEntries(client: Queryable, given: readonly Entry[]): Promise<boolean[]> {
  const entries = given.toSorted((left, right) => byId(left.after, right.after));
  const headRows = entries.map((entry) => ({ entry, task: entry.after, next: route(entry.after) }));
  const numbers = new Map<Entry, number>();
  const eventRows: EventRow[] = [];
  for (const entry of entries) {
    const n = numbers.set(entry, numbers.size + 1).size;
    for (const stored of entry.events) eventRows.push({ stored, n });
  }
  // New tasks keep the order in which they came, which is that of their session.
  const newRows = given.filter(({ before }) => !before);
  const values = [...HEADS.values(headRows), ...TASKS.values(newRows), ...EVENTS.values(eventRows)];
  const { rows } = await client.query<{ won: number[] }>({ name: "append", text: APPEND, values });
  const won = new Set(rows[0]?.won);
  return given.map((entry) => won.has(numbers.get(entry) ?? 0));
}

interface EventRow {
  readonly stored: Entry["events"][number];
  readonly n: number;
}

const HEADS = unnest<{ entry: Entry; task: Task; next: Route | undefined }>("h", {
  id: ["uuid", ({ task }) => task.id],
  expected: ["int", ({ entry }) => entry.before?.seq ?? 0],
  seq: ["int", ({ task }) => task.seq],
  status: ["text", ({ task }) => task.status],
  next: ["text", ({ task, next }) => next && queueOf(task, next.stage)],
  due_ms: ["float8", ({ next }) => (next?.after === "timer" ? next.dueAt : null)],
  leased: ["bool", ({ next }) => next?.after === "lease"],
  pause: ["text", ({ next }) => (next?.after === "pause" ? next.pause : null)],
  wants_turn: ["bool", ({ task }) => wantsTurn(task)],
  inbox: ["text", ({ task }) => inboxOf(task)],
  rank: ["int8", ({ task }) => (inboxOf(task) === undefined ? null : rankOf(task))],
});

const TASKS = unnest<Entry>(
  "t",
  {
    id: ["uuid", ({ after }) => after.id],
    key: ["uuid", ({ key }) => key],
    workflow: ["text", ({ after }) => after.request.workflow],
    version: ["text", ({ after }) => after.request.version],
    submitter: ["text", ({ after }) => after.request.submitter],
    session: ["text", ({ after }) => sessionKeyOf(after)],
  },
  HEADS.nextParameter,
);

const EVENTS = unnest<EventRow>(
  "e",
  {
    entry: ["int", ({ n }) => n],
    seq: ["int", ({ stored }) => stored.event.seq],
    at_ms: ["float8", ({ stored }) => stored.event.at],
    type: ["plancommit.event_type", ({ stored }) => stored.event.type],
    service: ["plancommit.service", ({ stored }) => stored.event.service],
    span_id: [LINES, ({ stored }) => stored.event.spanId],
    salt: ["uuid", ({ stored }) => stored.salt],
    content: [LINES, ({ stored }) => stored.content],
  },
  TASKS.nextParameter,
);

// $1, $4 and $5 are the entries' ids, statuses and next queues. Reading them by index spares a join.
const APPEND = `
  with accepted as (
    insert into plancommit.tasks (id, key, workflow, version, submitter, session, position)
    select id, key, workflow, version, submitter, session,
           case when session is not null then nextval('plancommit.positions') end
    from ${TASKS.sql}
    on conflict do nothing
    returning id, session, position, array_position($1::uuid[], id) as n
  ), opened as (
    insert into plancommit.heads (id, seq, status, next, session, position, turn)
    select id, 1, ($4::text[])[n], ($5::text[])[n], session, position, case when session is not null then 'wanted' end
    from accepted
  ), advanced as (
    update plancommit.heads head
    set seq = h.seq, status = h.status, next = h.next, handed_at = now(), busy = true, failures = 0,
        due_at = to_timestamp(h.due_ms / 1000), pause = h.pause, inbox = h.inbox, rank = h.rank,
        lease_until = case when h.leased then now() + interval '${LEASE_MS} milliseconds' end,
        turn = case when h.wants_turn then coalesce(head.turn, 'wanted') end
    from ${HEADS.sql}
    where h.expected > 0 and head.id = h.id and head.seq = h.expected
    returning h.n::int
  ), won as (
    select array(select n from accepted union all select n from advanced) as won
  ), appended as (
    insert into plancommit.events (task_id, seq, at, version, type, service, span_id, salt, content)
    select ($1::uuid[])[entry], seq, to_timestamp(at_ms / 1000), ${EVENT_VERSION}, type, service,
           decode(span_id, 'hex'), salt, content
    from ${EVENTS.sql}, won
    where entry = any(won.won)
  )
  select won from won`;

/** The queue in which people find a task, if it is for them to act. */
function inboxOf(task: Task): string | undefined {
  const waits = task.status === "awaiting_review" || task.status === "in_doubt" || awaitsSampleCheck(task);
  return waits ? reviewQueueOf(task) : undefined;
}

// More than any time in milliseconds, so that urgent items come before all others and samples after them.
const RANK_BAND = 1e13;

function rankOf(task: Task): number {
  if (task.end) return task.statusSince + RANK_BAND;
  return task.statusSince - (task.review?.urgent || task.status === "in_doubt" ? RANK_BAND : 0);
}
