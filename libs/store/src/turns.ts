import { sessionKeyOf, stringifyJson, type Task } from "@plancommit/task";
import type { Grant } from "./append-locked.ts";
import type { Queryable } from "./database.ts";
import type { Entry } from "./entry.ts";
import { unnest } from "./unnest.ts";

/** Creates and locks the rows in sorted order, so that two batches cannot deadlock. */
export async function lockSessions(client: Queryable, sessions: readonly string[]): Promise<void> {
  if (sessions.length === 0) return;
  await client.query({
    name: "lock sessions",
    // An update that matches nothing still takes the lock, and writes no new row.
    text: `insert into plancommit.sessions select key from unnest($1::text[]) key order by key
           on conflict (key) do update set key = excluded.key where false`,
    values: [sessions],
  });
}

/** Gives each free session's turn to the task that was accepted first. The sessions must be locked. */
export async function grantTurns(client: Queryable, sessions: readonly string[]): Promise<Map<string, Grant>> {
  if (sessions.length === 0) return new Map();
  const { rows } = await client.query<Grant & { session: string }>({
    name: "grant turns",
    text: `
      update plancommit.heads head set turn = 'held', busy = true, handed_at = now()
      from unnest($1::text[]) as free(key),
           lateral (select id from plancommit.heads where session = key and turn = 'wanted' order by position limit 1) first
      where head.id = first.id and not exists (select from plancommit.heads where session = key and turn = 'held')
      returning head.session, head.id, head.seq, head.next as queue`,
    values: [sessions],
  });
  return new Map(rows.map(({ session, ...grant }) => [session, grant]));
}

const STATES = unnest<Task>("s", {
  session: ["text", sessionKeyOf],
  workflow: ["text", ({ request }) => request.workflow],
  version: ["text", ({ request }) => request.version],
  variables: ["text", ({ end }) => end?.variables && stringifyJson(end.variables)],
});

/** What a task set reaches its session together with its end. Only the turn's holder can commit, so one row each. */
export async function saveSessionStates(client: Queryable, winners: readonly Entry[]): Promise<void> {
  const committed = winners
    .filter(({ before, after }) => !before?.end && after.status === "committed" && after.request.session !== undefined)
    .map(({ after }) => after);
  if (committed.length === 0) return;
  await client.query({
    name: "save session states",
    text: `
      insert into plancommit.session_states as state (session, workflow, version, variables)
      select session, workflow, version, variables from ${STATES.sql}
      on conflict (session, workflow) do update
      set variables = coalesce(excluded.variables, state.variables), active_at = now(),
          version = case when excluded.variables is null then state.version else excluded.version end`,
    values: STATES.values(committed),
  });
}
