import { createWriteStream } from "node:fs";
import { mkdir } from "node:fs/promises";
import { dirname } from "node:path";
import { pipeline } from "node:stream/promises";
import { connect } from "../../connect.ts";
import { withProgress } from "../../progress.ts";
import { counted, jsonText, note, printJson } from "../../terminal.ts";
import { asCase, asTraining, correctionsIn } from "../corrections.ts";
import { openHistory } from "../history.ts";
import { servedTools } from "../replay/served-tools.ts";
import { named, type SpanOptions } from "./span.ts";

interface Options extends SpanOptions {
  readonly as: "cases" | "training";
  readonly out?: string;
}

export async function run(name: string | undefined, { as, out, json, last, since }: Options): Promise<void> {
  const client = connect();
  const tools = await servedTools(client);
  const histories = named((await client.listWorkflows()).workflows, name).map((each) => openHistory(client, each.name));
  const readings = await Promise.all(
    histories.map(async (history) => ({ history, ...(await history.read({ last, since, refused: true })) })),
  );
  const counts = { exported: 0, left_out: 0 };

  async function* lines(advance: (count: number) => void): AsyncIterable<string> {
    for (const { history, tasks } of readings) {
      for await (const past of tasks(advance)) {
        for (const correction of correctionsIn(past)) {
          const record = await (as === "cases" ? asCase(correction, history) : asTraining(correction, history, tools));
          counts[record ? "exported" : "left_out"]++;
          if (record) yield `${jsonText(record)}\n`;
        }
      }
    }
  }
  if (out) await mkdir(dirname(out), { recursive: true });
  // It holds what users wrote, unmasked.
  const target = out ? createWriteStream(out, { mode: 0o600 }) : process.stdout;
  const total = readings.reduce((sum, reading) => sum + reading.total, 0);
  await withProgress("Exporting", total, (advance) => pipeline(lines(advance), target, { end: out !== undefined }));
  if (json && out) return printJson({ file: out, ...counts });
  const rest = counts.left_out > 0 ? ` The prompt of ${counts.left_out} more could not be written again.` : "";
  note(`Exported ${counted(counts.exported, as === "cases" ? "case" : "training example")}.${rest}`);
}
