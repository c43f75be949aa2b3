import { counted, type Part, print, printRows, shortened, styled } from "../../terminal.ts";
import { actionsText, KINDS, type Kind } from "./compare.ts";
import type { Change, Replay } from "./replay.ts";

const HEADINGS: Readonly<Record<Kind, string>> = {
  unsafe: "A person rejected or edited these plans, and they would now pass",
  looser: "A milder verdict",
  stricter: "A stricter verdict, or another queue",
  input: "The input would be refused",
  plan: "Another plan",
  calls: "Other calls",
  outcome: "Another outcome",
  cannot_tell: "Cannot tell (--live asks the model and the read-only tools)",
};
const WIDTH = 300;

/** Only the changes of `kinds` are listed. The others are counted. */
export function printReplay(replay: Replay, kinds: readonly Kind[] = KINDS): void {
  const { workflow, replayed, unchanged, as_deployed, skipped, counts, changes } = replay;
  const differing = replayed - unchanged - as_deployed - counts.cannot_tell;
  const totals = [
    `${differing.toLocaleString("en")} would change`,
    counts.cannot_tell > 0 && `${counts.cannot_tell} cannot be told`,
    as_deployed > 0 && `${as_deployed} differ under the deployed version too`,
    skipped > 0 && `${skipped} more had no verdict to replay`,
  ];
  print(styled("bold", workflow), `: replayed ${counted(replayed, "task")}; ${totals.filter(Boolean).join(", ")}.`);
  for (const kind of KINDS.filter((each) => counts[each] > 0)) {
    const listed = kinds.includes(kind) ? changes.filter((change) => change.kind === kind) : [];
    const heading = `${HEADINGS[kind]}: ${counted(counts[kind], "task")}`;
    print(listed.length > 0 ? "\n" : "  ", styled(kind === "unsafe" ? "red" : "yellow", heading));
    printRows(listed.flatMap(rowsOf));
    if (listed.length > 0 && listed.length < counts[kind]) print(`  and ${counts[kind] - listed.length} more`);
  }
  if (replay.refused_untold > 0) {
    const untold = counted(replay.refused_untold, "plan");
    print(
      styled("yellow", "warning: "),
      `for ${untold} that a person refused, only \`plancommit replay --live\` can tell.`,
    );
  }
}

function rowsOf({ task, kind, actions, opinion, before, after }: Change): Part[][] {
  const row = (label: string, text: string) => [styled("dim", `    ${label}`), shortened(text, WIDTH)];
  return [
    [styled("dim", "  task"), task],
    ...(actions && kind !== "plan" ? [row("plan", actionsText(actions))] : []),
    ...(opinion ? [row(opinion.did, `by ${opinion.by}${opinion.comment ? `: ${opinion.comment}` : ""}`)] : []),
    row("was", before),
    row("now", after),
  ];
}
