import type { Core } from "@plancommit/runtime/core";
import { announcementOf } from "@plancommit/runtime/public-event";
import { type Span, underSpan } from "@plancommit/runtime/tracing";
import { insertBlock, lastCheckpoint, lockChain, readSealedSeqs, type Seal } from "@plancommit/store/audit/chain";
import { type Delivery, insertDeliveries } from "@plancommit/store/audit/deliveries";
import { destroyContent, type Erasure } from "@plancommit/store/audit/erasure";
import { type History, readAuditedSeqs, readHistories } from "@plancommit/store/audit/histories";
import { deleteRows, insertRows, type Rows } from "@plancommit/store/audit/rows";
import { isOutage, transaction } from "@plancommit/store/database";
import { markAudited } from "@plancommit/store/heads";
import { Fault, type Task } from "@plancommit/task";
import type { Workflows } from "@plancommit/workflow/workflow";
import type { PoolClient } from "pg";
import type { Signer } from "./keys.ts";
import { type Moment, project } from "./project.ts";
import { nextBlock, sealOf } from "./seal.ts";
import type { Webhooks } from "./webhooks.ts";

export interface Ports {
  readonly workflows: Workflows;
  readonly signer: Signer;
  readonly webhooks: Webhooks;
  /** Hears once of each task's new rows, after the commit, with the `seq` up to which it has heard before. */
  onAudited(rows: Rows, sinceSeq: number): void;
}

/** A task, ready to be written. It holds no more of the content than its rows need. */
interface Prepared {
  readonly seal: Seal;
  readonly rows: Rows;
  readonly deliveries: readonly (Delivery & { readonly seq: number })[];
  readonly erasure: Erasure | undefined;
  readonly span: Span | undefined;
  /** Whether NATS has stored all of its announcements. */
  readonly announced: Promise<boolean>;
}

type IsPublished = (id: string, seq: number) => boolean;

/** Announces, seals and tabulates these tasks as far as their journals go. It returns those that it could not finish. */
export async function auditBatch(
  core: Core,
  ports: Ports,
  ids: readonly string[],
  isPublished: IsPublished,
): Promise<string[]> {
  const { keyed } = core.database;
  const auditedSeqs = await readAuditedSeqs(keyed, ids);
  if (auditedSeqs.size === 0) return [];
  const prepared: Prepared[] = [];
  try {
    // Rows that arrive in the order of their keys fill the pages of an index, where others leave them half empty.
    for await (const history of readHistories(keyed, [...auditedSeqs.keys()].sort())) {
      const { id } = history;
      const auditedSeq = auditedSeqs.get(id) ?? 0;
      const task = await prepare(core, ports, history, auditedSeq, isPublished).catch((error) =>
        setAside(core, id, error),
      );
      if (task) prepared.push(task);
    }
    const outcomes = await Promise.all(prepared.map(({ announced }) => announced));
    const finished = new Set(prepared.filter((_task, index) => outcomes[index]));
    // Erasure would destroy what an announcement is made from, so it waits until that is out.
    const writable = prepared.filter((task) => finished.has(task) || !task.erasure);
    const written = await transaction(keyed, (client) => write(client, ports.signer, writable, finished));
    for (const [{ rows }, sinceSeq] of written) ports.onAudited(rows, sinceSeq);
    for (const { seal } of finished) auditedSeqs.delete(seal.id);
    return [...auditedSeqs.keys()];
  } finally {
    for (const { span } of prepared) span?.end();
  }
}

async function prepare(
  core: Core,
  { workflows, webhooks }: Ports,
  history: History,
  auditedSeq: number,
  isPublished: IsPublished,
): Promise<Prepared> {
  const { task, moments, rows } = await project(history, workflows);
  const points = moments.filter(({ task }) => task.announcedSeq === task.seq && task.seq > auditedSeq);
  const unpublished = points.filter(({ task }) => !isPublished(task.id, task.seq));
  const parent = points.at(-1)?.event.spanId;
  const traceparent = parent && !task.erased ? underSpan(task.request.traceparent, parent) : undefined;
  return {
    seal: sealOf(history),
    rows,
    deliveries: task.erased ? [] : points.flatMap((point) => webhooks.forTask(point.task)),
    erasure: task.erased ? erasureOf(task, moments, points.length > 0) : undefined,
    span: traceparent
      ? core.tracing.start("audit", "process audit", "consumer", traceparent, { "plancommit.task.id": task.id })
      : undefined,
    announced: announce(core, unpublished),
  };
}

async function announce({ outbox, bus, log }: Core, points: readonly Moment[]): Promise<boolean> {
  try {
    for (const { task } of points) await outbox.publish(announcementOf(task));
    return true;
  } catch (err) {
    // The bus reports a lost connection itself, once for all tasks.
    if (bus.isConnected()) log.warn({ err, task_id: points[0]?.task.id }, "an announcement will be tried again");
    return false;
  }
}

function erasureOf({ id, seq }: Task, moments: readonly Moment[], isLate: boolean): Erasure {
  const { request, end } = moments.at(-2)?.task ?? {};
  const hadContent = request?.session !== undefined || request?.origin !== undefined || end?.announceOutput;
  return {
    id,
    seq,
    setVariables: end?.variables !== undefined,
    announced: hadContent ? (isLate ? "lately" : "earlier") : "nothing",
  };
}

/** A task that cannot be read waits alone. One from a newer release waits for a replica that can read it. */
function setAside({ log }: Core, id: string, err: unknown): undefined {
  const isTooNew = err instanceof Fault && err.code === "event_too_new";
  if (!isTooNew && isOutage(err)) throw err;
  log[isTooNew ? "warn" : "error"]({ err, task_id: id }, "a task could not be audited");
  return undefined;
}

/** Returns the tasks that were new or had grown, each with the `seq` to which it had been sealed. */
async function write(
  client: PoolClient,
  signer: Signer,
  tasks: readonly Prepared[],
  finished: ReadonlySet<Prepared>,
): Promise<[Prepared, number][]> {
  await lockChain(client);
  const sealedSeqs = await readSealedSeqs(
    client,
    tasks.map(({ seal }) => seal.id),
  );
  const sealedSeq = ({ seal }: Prepared) => sealedSeqs.get(seal.id) ?? 0;
  // Another replica may have got further since these were read.
  const grown = tasks.filter((task) => task.seal.seq > sealedSeq(task));
  const now = Date.now();
  if (grown.length > 0) {
    for (const task of grown) for (const row of task.rows.tasks) row.announcedBy = finished.has(task) ? now : undefined;
    await destroyContent(
      client,
      grown.flatMap(({ erasure }) => erasure ?? []),
    );
    await deleteRows(
      client,
      grown.filter(sealedSeq).map(({ seal }) => seal.id),
    );
    await insertRows(
      client,
      grown.map(({ rows }) => rows),
    );
    await insertDeliveries(
      client,
      grown.flatMap((task) => task.deliveries.filter(({ seq }) => seq > sealedSeq(task))),
    );
    await insertBlock(
      client,
      nextBlock(
        await lastCheckpoint(client),
        grown.map(({ seal }) => seal),
        now,
        signer,
      ),
    );
  }
  await markAudited(
    client,
    [...finished].map(({ seal }) => seal),
  );
  return grown.map((task) => [task, sealedSeq(task)]);
}
