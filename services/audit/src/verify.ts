import { hash } from "node:crypto";
import { inSnapshot, type Listed, listTasks, readPrompt } from "@plancommit/store/audit/census";
import type { Checkpoint } from "@plancommit/store/audit/chain";
import { type History, readHistories } from "@plancommit/store/audit/histories";
import { findDifferences, type Rows } from "@plancommit/store/audit/rows";
import { type Database, isOutage, plainError } from "@plancommit/store/database";
import { createWorkflowStore } from "@plancommit/store/workflows";
import { sessionKeyOf } from "@plancommit/task";
import { createCatalog } from "@plancommit/workflow/catalog";
import type { Workflows } from "@plancommit/workflow/workflow";
import { LRUCache } from "lru-cache";
import type { PoolClient } from "pg";
import { type Projection, project } from "./project.ts";
import { sealedPart, sealOf } from "./seal.ts";
import { verifyChain } from "./verify-chain.ts";

export interface VerifyOptions {
  /** The keys that may have signed the chain. */
  readonly publicKeys: readonly string[];
  /** Kept outside the database. Only these can show that the chain's end was cut off. */
  readonly checkpoints: readonly Checkpoint[];
  readonly onProgress?: ((tasks: number) => void) | undefined;
}

export interface Finding {
  readonly task_id?: string;
  readonly problem: string;
}

export interface Verification {
  readonly ok: boolean;
  /** The first thousand. */
  readonly findings: readonly Finding[];
  /** `unsealed_events` are those that the audit service has yet to take in, of which nothing can be said. */
  readonly counts: Readonly<Counts>;
}

type Counts = Record<
  "blocks" | "checkpoints" | "tasks" | "events" | "erased_tasks" | "unsealed_events" | "findings",
  number
>;

interface Check {
  readonly snapshot: PoolClient;
  readonly workflows: Workflows;
  readonly counts: Counts;
  readonly isPromptIntact: (digest: string) => Promise<boolean>;
  found(finding: Finding): void;
}

const MAX_FINDINGS = 1000;

/** Checks the chain against the keys, the journal against the chain, and the analysts' tables against the journal. */
export async function verify(database: Database, options: VerifyOptions): Promise<Verification> {
  const findings: Finding[] = [];
  const checkpoints = options.checkpoints.length;
  const counts = { blocks: 0, checkpoints, tasks: 0, events: 0, erased_tasks: 0, unsealed_events: 0, findings: 0 };
  const found = (finding: Finding) => void (++counts.findings <= MAX_FINDINGS && findings.push(finding));
  const workflows = createCatalog(createWorkflowStore(database).source);
  await inSnapshot(database, async (snapshot) => {
    counts.blocks = await verifyChain(snapshot, options, (problem) => found({ problem }));
    const check = { snapshot, workflows, counts, found, isPromptIntact: promptChecker(snapshot) };
    for await (const page of listTasks(snapshot)) {
      await verifyPage(check, page);
      options.onProgress?.(counts.tasks);
    }
  });
  return { ok: counts.findings === 0, findings, counts };
}

async function verifyPage(check: Check, page: readonly Listed[]): Promise<void> {
  const { snapshot, counts, found } = check;
  const intact: string[] = [];
  const expected: Rows[] = [];
  let index = 0;
  for await (const history of readHistories(
    snapshot,
    page.map(({ id }) => id),
  )) {
    const listed = page[index++];
    if (!listed) break;
    const sealed = sealedPart(history, listed.seals.at(-1));
    counts.tasks++;
    counts.events += sealed.events.length;
    counts.unsealed_events += history.events.length - sealed.events.length;
    const outcome =
      sealProblem(listed, history) ?? erasureProblem(sealed) ?? (await expectedRows(check, listed, sealed));
    if (typeof outcome === "string") found({ task_id: history.id, problem: outcome });
    else {
      intact.push(history.id);
      expected.push(...outcome);
    }
  }
  for (const { id, table } of await findDifferences(snapshot, intact, expected)) {
    found({ task_id: id, problem: `A row of ${table} was changed, removed or inserted.` });
  }
}

function sealProblem({ seals, head, row }: Listed, history: History): string | undefined {
  const broken = seals.find((seal) => sealOf(sealedPart(history, seal)).digest !== seal.digest);
  const [sealedSeq, lastSeq] = [seals.at(-1)?.seq ?? 0, history.events.at(-1)?.seq ?? 0];
  if (history.events.length === 0) return "Its events are missing from the journal.";
  if (broken) return `An event up to number ${broken.seq} was changed, removed or inserted.`;
  if (sealedSeq < (head?.auditedSeq ?? lastSeq)) {
    return `No block seals its events after number ${sealedSeq}: they were inserted, or their block was removed.`;
  }
  if (head && (head.seq !== lastSeq || lastSeq !== history.events.length)) {
    return `An event after number ${sealedSeq} was removed or inserted.`;
  }
  return row ? undefined : "Its row in plancommit.tasks was removed.";
}

/** A digest seals an event as well as its content does, so the seal alone cannot tell who may lack content. */
function erasureProblem({ events }: History): string | undefined {
  const erasedSeq = events.findLast(({ type }) => type === "task.erased")?.seq ?? 0;
  for (const { seq, content, salt, digest } of events) {
    if (seq < erasedSeq && (content !== null || salt !== null))
      return `Event ${seq} has content, though the task was erased.`;
    if (seq >= erasedSeq && (content === null || digest !== null))
      return `Event ${seq} was blanked without an erasure.`;
  }
  return undefined;
}

/** The rows that its sealed events call for, or else what is wrong. */
async function expectedRows(check: Check, { row }: Listed, sealed: History): Promise<Rows[] | string> {
  if (sealed.events.length === 0) return [];
  const projection = await project(sealed, check.workflows).catch((error) => {
    if (isOutage(error)) throw plainError(error);
  });
  if (!projection) return "Its events or its workflow version cannot be read.";
  const { task, rows } = projection;
  const { workflow, version, submitter } = task.request;
  if (task.erased) check.counts.erased_tasks++;
  else if ((await check.workflows.get(version)).version !== version) return "Its workflow version was changed.";
  const isSame = row?.workflow === workflow && row.version === version && row.submitter === submitter;
  if (!isSame || row.session !== (sessionKeyOf(task) ?? null)) return "Its row in plancommit.tasks was changed.";
  for (const digest of promptsOf(projection)) {
    if (!(await check.isPromptIntact(digest))) return `The shared prompt ${digest} was changed or removed.`;
  }
  return [rows];
}

function promptsOf({ moments }: Projection): string[] {
  return moments.flatMap(({ event: { type, data } }) =>
    type === "model.called"
      ? [data.parameters, ...data.messages.flatMap((message) => ("ref" in message ? message.ref : []))]
      : [],
  );
}

/** A prompt's name is the start of the digest of its JSON. */
function promptChecker(snapshot: PoolClient): Check["isPromptIntact"] {
  const known = new LRUCache<string, boolean>({ max: 10_000 });
  return async (digest) => {
    if (!known.has(digest)) {
      const content = await readPrompt(snapshot, digest);
      known.set(digest, content !== undefined && hash("sha256", content).startsWith(digest));
    }
    return known.get(digest) === true;
  };
}
