import { inSnapshot, type Listed, listTasks } from "@plancommit/store/audit/census";
import { lastCheckpoint, lockChain, sealedAfter } from "@plancommit/store/audit/chain";
import { readHistories } from "@plancommit/store/audit/histories";
import { deleteRows, insertRows, type Rows } from "@plancommit/store/audit/rows";
import { type Database, isOutage, plainError, type Queryable, transaction } from "@plancommit/store/database";
import { createWorkflowStore } from "@plancommit/store/workflows";
import { createCatalog } from "@plancommit/workflow/catalog";
import type { Workflows } from "@plancommit/workflow/workflow";
import { project } from "./project.ts";
import { sealedPart } from "./seal.ts";

export interface Rebuilt {
  readonly tasks: number;
  /** Tasks whose events or workflow version could not be read. Their rows are as they were. */
  readonly unreadable: readonly string[];
}

/** Writes the analysts' tables anew from the sealed part of the journal, while the services go on. */
export function rebuild(database: Database): Promise<Rebuilt> {
  const workflows = createCatalog(createWorkflowStore(database).source);
  return inSnapshot(database, async (snapshot) => {
    const block = (await lastCheckpoint(snapshot))?.block ?? 0;
    const unreadable: string[] = [];
    let tasks = 0;
    for await (const page of listTasks(snapshot)) {
      const projected = await projectPage(snapshot, workflows, page);
      unreadable.push(...page.map(({ id }) => id).filter((id) => !projected.has(id)));
      tasks += projected.size;
      await transaction(database.keyed, async (client) => {
        await lockChain(client);
        // The service has written these since the snapshot, and knew more.
        for (const id of await sealedAfter(client, block, [...projected.keys()])) projected.delete(id);
        await deleteRows(client, [...projected.keys()]);
        await insertRows(client, [...projected.values()].flat());
      });
    }
    return { tasks, unreadable };
  });
}

async function projectPage(
  snapshot: Queryable,
  workflows: Workflows,
  page: readonly Listed[],
): Promise<Map<string, Rows[]>> {
  const seals = new Map(page.map(({ id, seals }) => [id, seals.at(-1)]));
  const projected = new Map<string, Rows[]>();
  for await (const history of readHistories(snapshot, [...seals.keys()])) {
    const seal = seals.get(history.id);
    try {
      projected.set(history.id, seal ? [(await project(sealedPart(history, seal), workflows)).rows] : []);
    } catch (error) {
      if (isOutage(error)) throw plainError(error);
    }
  }
  return projected;
}
