import type { z } from "zod";
import { accessOperations } from "./operations/access.ts";
import { auditOperations } from "./operations/audit.ts";
import { historyOperations } from "./operations/history.ts";
import { reviewOperations } from "./operations/reviews.ts";
import { sessionOperations } from "./operations/sessions.ts";
import { taskOperations } from "./operations/tasks.ts";
import { workflowOperations } from "./operations/workflows.ts";

/**
 * The whole API. To add an operation, list it here, give it a handler in the gateway, and run `npm run api`: its
 * route, client method, OpenAPI entry and RPC all follow from this table.
 */
export const OPERATIONS = {
  ...taskOperations,
  ...reviewOperations,
  ...workflowOperations,
  ...historyOperations,
  ...sessionOperations,
  ...accessOperations,
  ...auditOperations,
};

type Table = typeof OPERATIONS;
export type OperationName = keyof Table;
export type StreamName = { [N in OperationName]: Table[N] extends { stream: object } ? N : never }[OperationName];

export type RequestOf<N extends OperationName> = z.input<Table[N]["request"]>;
/** A request that has been checked, with its defaults. */
export type CheckedRequestOf<N extends OperationName> = z.output<Table[N]["request"]>;
export type ResponseOf<N extends OperationName> = z.output<Table[N]["response"]>;
