import { setTimeout as sleep } from "node:timers/promises";
import { type Draft, fold, type Stamp, type Task } from "@plancommit/task";
import { validate as isUuid } from "uuid";
import { appendEntries } from "./append.ts";
import { appendLocked, needsLocks, type Written } from "./append-locked.ts";
import { createBatcher } from "./batcher.ts";
import { type Database, isOutage, plainError } from "./database.ts";
import { type Entry, prepareEntry } from "./entry.ts";
import { type Postponement, postpone } from "./heads.ts";
import { parseEvents, readTails, type StoredEvent, type Tail } from "./read.ts";
import { createTaskCache } from "./task-cache.ts";

export interface Journal {
  /** Stores a new task. It loses if the key is taken. */
  accept(id: string, draft: Draft<"task.accepted">, stamp: Stamp, key?: string): Promise<Appended>;
  /** Appends after `task.seq`. It loses if anything else got there first. A patient append outlasts any outage. */
  append(task: Task, drafts: readonly Draft[], stamp: Stamp, patient?: boolean): Promise<Appended>;
  /** The task as it is in Postgres now. */
  read(id: string): Promise<Task | undefined>;
  /** The task at `seq` or later, from memory if it is there. */
  readFrom(id: string, seq: number): Promise<Task | undefined>;
  events(id: string, afterSeq?: number): Promise<readonly StoredEvent[]>;
  idOfKey(key: string): Promise<string | undefined>;
  /** Resolves to the number of times in a row that the task's handler has failed. */
  postpone(task: Postponement): Promise<number>;
}

/** `task` is the state after the append, which is real only if it won. */
export type Appended = Written & { readonly task: Task };

const RETRY_MS = 250;
/** Long enough for a connection that was cut, and short enough that a caller hears of an outage promptly. */
const PATIENCE_MS = 1000;
const BATCH = { isShared: isOutage, maxSize: 8 * 2 ** 20, sizeOf: ({ size }: Entry) => size };

export function createJournal(database: Database): Journal {
  const { keyed } = database;
  const cache = createTaskCache();
  const tail = createBatcher((tails: Tail[]) => readTails(keyed, tails), { isShared: isOutage });
  const writeLocked = createBatcher((entries: Entry[]) => appendLocked(database, entries), BATCH);
  const writePlain = createBatcher(
    async (entries: Entry[]): Promise<Written[]> => (await appendEntries(keyed, entries)).map((won) => ({ won })),
    BATCH,
  );

  async function write(entry: Entry, patienceMs: number): Promise<Appended> {
    const deadline = Date.now() + patienceMs;
    for (let repeated = false; ; repeated = true) {
      try {
        const written = await (needsLocks(entry) ? writeLocked(entry) : writePlain(entry));
        const won = written.won || (repeated && (await isStored(entry)));
        if (won) cache.set(entry.after, entry.size);
        return { won, turn: written.turn, task: entry.after };
      } catch (error) {
        if (!isOutage(error) || Date.now() > deadline) throw plainError(error);
        await sleep(RETRY_MS);
      }
    }
  }

  /** Whether an earlier try committed though its answer was lost. */
  async function isStored({ after, events: [first] }: Entry): Promise<boolean> {
    const found = await keyed.query("select from plancommit.events where task_id = $1 and seq = $2 and salt = $3", [
      after.id,
      first?.event.seq,
      first?.salt,
    ]);
    return found.rowCount === 1;
  }

  async function events(id: string, afterSeq = 0): Promise<readonly StoredEvent[]> {
    return isUuid(id) ? tail({ id, afterSeq }).catch(rethrow) : [];
  }

  async function read(id: string): Promise<Task | undefined> {
    const known = cache.get(id);
    const stored = await events(id, known?.seq);
    if (stored.length === 0) return known;
    const task = fold(id.toLowerCase(), parseEvents(stored), known);
    cache.set(
      task,
      stored.reduce((sum, { content }) => sum + (content?.length ?? 0), 0),
    );
    return task;
  }

  return {
    accept: (id, draft, stamp, key) => write(prepareEntry(id, undefined, [draft], stamp, key), PATIENCE_MS),
    append: (task, drafts, stamp, patient) =>
      write(prepareEntry(task.id, task, drafts, stamp), patient ? Infinity : PATIENCE_MS),
    read,
    async readFrom(id, seq) {
      const known = cache.get(id);
      return known && known.seq >= seq ? known : read(id);
    },
    events,
    postpone: createBatcher((tasks: Postponement[]) => postpone(database, tasks), { isShared: isOutage }),
    async idOfKey(key) {
      const found = await keyed
        .query<{ id: string }>("select id from plancommit.tasks where key = $1", [key])
        .catch(rethrow);
      return found.rows[0]?.id;
    },
  };
}

function rethrow(error: unknown): never {
  throw plainError(error);
}
