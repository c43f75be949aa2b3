import { EndStatus, type Status, sessionKey } from "@plancommit/task";
import { and, between, desc, eq, inArray, lt, notInArray, or, type SQL, sql } from "drizzle-orm";
import type { Database } from "./database.ts";
import { events, heads, tasks } from "./tables/journal.ts";

/** What is absent does not limit. */
export interface TaskFilter {
  /** Hexadecimal digits, without dashes. */
  readonly idPrefix?: string | undefined;
  readonly workflow?: string | undefined;
  readonly version?: string | undefined;
  readonly status?: Status | "open" | undefined;
  readonly session?: string | undefined;
  readonly submitter?: string | undefined;
  readonly before?: string | undefined;
  readonly workflows?: readonly string[] | undefined;
  /** Only the tasks of this submitter, and those that wait in these queues. */
  readonly reach?: { readonly submitter: string | undefined; readonly queues: readonly string[] } | undefined;
}

export interface ListedTask {
  readonly id: string;
  readonly workflow: string;
  readonly version: string;
  readonly submitter: string;
  readonly session: string | null;
  readonly status: Status;
  readonly acceptedAt: Date;
  readonly updatedAt: Date;
}

const ENDINGS = EndStatus.options.map((status) => `task.${status}` as const);
const ownEvents = sql`from ${events} where ${events.taskId} = ${tasks.id}`;
const sessionName = sql<string | null>`substr(${tasks.session}, length(${tasks.submitter}) + 2)`;
// A task that has ended and been audited has no head, but the type of its ending outlasts even erasure.
const ending = sql`(select substr(${events.type}::text, 6) ${ownEvents} and ${inArray(events.type, ENDINGS)} limit 1)`;

/** Newest first. */
export async function listTasks({ orm }: Database, filter: TaskFilter, limit: number): Promise<ListedTask[]> {
  return orm
    .select({
      id: tasks.id,
      workflow: tasks.workflow,
      version: tasks.version,
      submitter: tasks.submitter,
      session: sessionName,
      status: sql<Status>`coalesce(${heads.status}, ${ending})`,
      acceptedAt: sql`(select ${events.at} ${ownEvents} and ${events.seq} = 1)`.mapWith(events.at),
      updatedAt: sql`(select ${events.at} ${ownEvents} order by ${events.seq} desc limit 1)`.mapWith(events.at),
    })
    .from(tasks)
    .leftJoin(heads, eq(heads.id, tasks.id))
    .where(and(...conditionsOf(filter)))
    .orderBy(desc(tasks.id))
    .limit(limit);
}

function conditionsOf(filter: TaskFilter): (SQL | undefined)[] {
  const { submitter, reach } = filter;
  return [
    given(filter.idPrefix, (digits) => between(tasks.id, digits.padEnd(32, "0"), digits.padEnd(32, "f"))),
    given(filter.workflow, (workflow) => eq(tasks.workflow, workflow)),
    given(filter.version, (version) => eq(tasks.version, version)),
    given(filter.status, hasStatus),
    given(submitter, (name) => eq(tasks.submitter, name)),
    given(filter.session, (session) =>
      submitter === undefined ? eq(sessionName, session) : eq(tasks.session, sessionKey(submitter, session)),
    ),
    given(filter.before, (id) => lt(tasks.id, id)),
    given(filter.workflows, (workflows) => inArray(tasks.workflow, [...workflows])),
    reach &&
      or(
        given(reach.submitter, (name) => eq(tasks.submitter, name)),
        inArray(heads.inbox, [...reach.queues]),
      ),
  ];
}

function hasStatus(status: Status | "open"): SQL {
  if (status === "open") return notInArray(heads.status, EndStatus.options);
  const type = ENDINGS.find((ending) => ending === `task.${status}`);
  return type ? sql`exists (select ${ownEvents} and ${events.type} = ${type})` : eq(heads.status, status);
}

function given<T>(value: T | undefined, condition: (value: T) => SQL): SQL | undefined {
  return value === undefined ? undefined : condition(value);
}
