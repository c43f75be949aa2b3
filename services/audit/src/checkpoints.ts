import { existsSync } from "node:fs";
import { appendFile, mkdir, readFile } from "node:fs/promises";
import { join } from "node:path";
import type { Host } from "@plancommit/runtime/host";
import { cloudEvent } from "@plancommit/runtime/public-event";
import { type Checkpoint, lastCheckpoint } from "@plancommit/store/audit/chain";
import { Fault } from "@plancommit/task";
import { z } from "zod";

const CHECKPOINTS_FILE = "checkpoints.jsonl";

const Fields = z.object({ block: z.int(), at: z.number(), hash: z.string(), key: z.string(), signature: z.string() });
const Line = z.union([Fields, z.object({ data: Fields }).transform(({ data }) => data)]);

/** Copies the chain's head to a file and to the bus, whenever it has moved and once more at the stop. */
export function startCheckpoints(host: Host, dataDir: string, everyMs: number): void {
  let [kept, published] = ["", ""];

  async function checkpoint(): Promise<void> {
    const head = await lastCheckpoint(host.database.keyed);
    if (head && head.hash !== kept) {
      await mkdir(dataDir, { recursive: true, mode: 0o700 });
      await appendFile(join(dataDir, CHECKPOINTS_FILE), `${JSON.stringify(head)}\n`, { flush: true });
      kept = head.hash;
    }
    if (head && head.hash !== published) {
      const event = cloudEvent(`checkpoint.${head.block}.${head.hash}`, "plancommit.checkpoint", head.at, head);
      await host.outbox.publish({ subject: "plancommit.checkpoints", event });
      published = head.hash;
    }
  }

  host.every("publish a checkpoint", everyMs, checkpoint);
  host.onStop(() => checkpoint().catch((err) => host.log.warn({ err }, "the last checkpoint was not published")));
}

/** The data directory's checkpoints, if it has any. */
export async function keptCheckpoints(dataDir: string): Promise<Checkpoint[]> {
  const path = join(dataDir, CHECKPOINTS_FILE);
  return existsSync(path) ? readCheckpoints(path) : [];
}

/** Reads JSON Lines: checkpoints as the data directory keeps them, or the events that carry them on the bus. */
export async function readCheckpoints(path: string): Promise<Checkpoint[]> {
  const lines = (await readFile(path, "utf8")).split("\n").map((line) => line.trim());
  return lines.flatMap((line, index) => {
    try {
      return line === "" ? [] : [Line.parse(JSON.parse(line))];
    } catch {
      throw new Fault("request_invalid", `Line ${index + 1} of ${path} is not a checkpoint.`);
    }
  });
}
