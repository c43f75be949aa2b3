import { z } from "zod";

const MIB = 1024 * 1024;
const limit = (usual: number, description: string) => z.int().positive().default(usual).describe(description);

export const LimitsSection = z
  .strictObject({
    body_bytes: limit(MIB, "The largest request or submitted event."),
    nesting: limit(32, "How deeply JSON from outside may nest."),
    model_reply_bytes: limit(MIB, "The largest reply of a model."),
    backlog: limit(1_000_000, "How many tasks may be queued before new ones are refused."),
    session_backlog: limit(1000, "How many tasks of one session may be open."),
    tasks_in_flight: limit(4096, "How many tasks each service works on at once, in each process."),
    bulk_in_flight: limit(128, "How many bulk tasks each planner works on at once."),
  })
  .prefault({})
  .describe("Bounds on size and load.");

export type Limits = z.infer<typeof LimitsSection>;
