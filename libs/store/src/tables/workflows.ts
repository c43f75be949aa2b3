import { index, integer, text } from "drizzle-orm/pg-core";
import { moment, plancommit } from "./schema.ts";

export const workflowVersions = plancommit.table("workflow_versions", {
  version: text().primaryKey(),
  workflow: text().notNull(),
  source: text().notNull(),
});

/** A workflow's current version is that of its last deployment, unless that retired it. */
export const deployments = plancommit.table(
  "deployments",
  {
    id: integer().primaryKey().generatedAlwaysAsIdentity(),
    workflow: text().notNull(),
    version: text()
      .notNull()
      .references(() => workflowVersions.version),
    kind: text().$type<"deploy" | "rollback" | "retire">().notNull(),
    by: text().notNull(),
    at: moment().notNull().defaultNow(),
    /** How it differs from the version before. */
    changes: text().notNull(),
  },
  (table) => [index().on(table.workflow, table.id)],
);

export const pauses = plancommit.table("pauses", {
  /** `workflow:NAME` or `tool:NAME`. */
  key: text().primaryKey(),
  by: text().notNull(),
  since: moment().notNull().defaultNow(),
});
