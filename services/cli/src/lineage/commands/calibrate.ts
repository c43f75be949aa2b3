import { connect } from "../../connect.ts";
import { print, printJson, printTable, styled } from "../../terminal.ts";
import { type Calibration, calibrate, type Tallies, tally } from "../calibration.ts";
import { openHistory } from "../history.ts";
import { percent } from "../percent.ts";
import { named, readSpan, type SpanOptions } from "./span.ts";

export async function run(
  name: string | undefined,
  options: SpanOptions & { readonly maxError: number },
): Promise<void> {
  const client = connect();
  const { maxError: bound } = options;
  const intents: (Calibration & { workflow: string })[] = [];
  for (const { name: workflow } of named((await client.listWorkflows()).workflows, name)) {
    const tallies: Tallies = new Map();
    await readSpan("Reading", openHistory(client, workflow), options, async (tasks) => {
      for await (const { hearings } of tasks) for (const hearing of hearings) tally(tallies, hearing);
    });
    intents.push(...calibrate(tallies, bound).map((calibration) => ({ workflow, ...calibration })));
  }
  if (options.json) return printJson({ max_error: bound, intents });
  if (intents.length === 0) print("Not enough data: no plan has been reviewed yet.");
  for (const calibration of intents) {
    print(styled("bold", `${calibration.workflow} ${calibration.intent}`), `: ${adviceOf(calibration, bound)}`);
    printTable(["  confidence", "plans", "judged", "wrong", "error", "95% interval"], calibration.bands.map(rowOf));
    print();
  }
}

function adviceOf({ advice, threshold, bands }: Calibration, bound: number): string {
  const goal = `the error under ${percent(bound)}`;
  if (advice === "threshold") return `approving from a confidence of ${threshold} keeps ${goal}.`;
  if (advice === "too_many_errors") return `no threshold keeps ${goal}.`;
  const hint = bands.some(({ error }) => !error) ? " Set review.sample, and have the samples judged." : "";
  return `not enough data to keep ${goal}.${hint}`;
}

function rowOf({ from, to, plans, judged, wrong, error }: Calibration["bands"][number]): string[] {
  const figures = error ? [percent(error.rate), `${percent(error.low)} to ${percent(error.high)}`] : ["no data", ""];
  return [`  ${from} to ${to}`, ...[plans, judged, wrong].map(String), ...figures];
}
