import { Fault } from "@plancommit/task";
import { desc, eq } from "drizzle-orm";
import { briefly, untilSeenEverywhere } from "./briefly.ts";
import { type Database, ormOn, transaction } from "./database.ts";
import { deployments, workflowVersions } from "./tables/workflows.ts";

/** A workflow's file, with the prompts and templates that lie beside it. */
export interface StoredSource {
  readonly file: string;
  readonly text: string;
  readonly files: Readonly<Record<string, string>>;
}

export type Deployment = typeof deployments.$inferSelect;

export interface Release {
  readonly workflow: string;
  readonly version: string;
  readonly source: StoredSource;
  readonly changes: readonly unknown[];
}

export interface WorkflowStore {
  /** Each workflow's current version. */
  current(): Promise<ReadonlyMap<string, string>>;
  source(version: string): Promise<StoredSource>;
  /** Newest first. */
  history(workflow?: string): Promise<Deployment[]>;
  /** Makes all of these current, or none. New tasks get them on every replica by the time that it returns. */
  deploy(releases: readonly Release[], by: string, kind?: Deployment["kind"]): Promise<void>;
}

export function createWorkflowStore({ orm, pool }: Database): WorkflowStore {
  return {
    current: briefly(async () => {
      const rows = await orm
        .selectDistinctOn([deployments.workflow], {
          workflow: deployments.workflow,
          version: deployments.version,
          kind: deployments.kind,
        })
        .from(deployments)
        .orderBy(deployments.workflow, desc(deployments.id));
      return new Map(rows.filter(({ kind }) => kind !== "retire").map(({ workflow, version }) => [workflow, version]));
    }),

    async source(version) {
      const [row] = await orm.select().from(workflowVersions).where(eq(workflowVersions.version, version));
      if (!row) throw new Fault("workflow_not_found", `There is no version ${version}.`);
      return JSON.parse(row.source);
    },

    history: async (workflow) =>
      orm
        .select()
        .from(deployments)
        .where(workflow === undefined ? undefined : eq(deployments.workflow, workflow))
        .orderBy(desc(deployments.id)),

    async deploy(releases, by, kind = "deploy") {
      await transaction(pool, async (client) => {
        const tx = ormOn(client);
        for (const { workflow, version, source, changes } of releases) {
          await tx
            .insert(workflowVersions)
            .values({ workflow, version, source: JSON.stringify(source) })
            .onConflictDoNothing();
          await tx.insert(deployments).values({ workflow, version, kind, by, changes: JSON.stringify(changes) });
        }
      });
      await untilSeenEverywhere();
    },
  };
}
