import type { Database } from "@plancommit/store/database";
import type { Journal } from "@plancommit/store/journal";
import type { Bus } from "./bus.ts";
import type { Logger } from "./log.ts";
import type { Outbox } from "./outbox.ts";
import type { Tracing } from "./tracing.ts";

/** What the services of one process share, so that their appends and messages fall into the same batches. */
export interface Core {
  readonly database: Database;
  readonly journal: Journal;
  readonly bus: Bus;
  readonly outbox: Outbox;
  readonly log: Logger;
  readonly tracing: Tracing;
  /** Aborts when the process is told to stop. */
  readonly draining: AbortSignal;
}
