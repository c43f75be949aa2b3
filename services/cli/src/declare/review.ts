import { Argument, type Command } from "commander";
import { collect, command, group, lazy, wholeNumber } from "./command.ts";
import { TIMEOUT } from "./tasks.ts";

const load = () => import("../commands/review.ts");

export function declareReview(program: Command): void {
  const review = group(program, "review", "work on what waits for a person", ["review list", "review approve"]);

  command(review, "list", "list what waits, urgent items first", ["review list --queue refunds"])
    .option("--queue <name>", "only this queue")
    .option("-n, --limit <count>", "how many", wholeNumber(1, 200), 20)
    .option("--cursor <cursor>", "go on after an earlier page")
    .action(lazy(load, "list"));

  command(review, "show [item]", "show an item with its exact calls (default: the first that waits)", [
    "review show",
    "review show 0199f3a2-7c41",
  ]).action(lazy(load, "show"));

  declareDecisions(review);
}

function declareDecisions(review: Command): void {
  const decision = (name: string, summary: string, examples: readonly string[]) =>
    command(review, name, summary, examples)
      .option("--digest <digest>", "the one that you were shown; without it, the item is shown and you are asked")
      .option("-m, --comment <text>", "kept in the lineage")
      .option(...TIMEOUT);

  decision("approve [item]", "approve a plan", [
    "review approve",
    "review approve 0199f3a2-7c41 --digest 5be1c0de44a1",
  ]).action(lazy(load, "approve"));

  decision("reject [item]", "reject a plan", ['review reject 0199f3a2-7c41 -m "Refunded by hand"']).action(
    lazy(load, "reject"),
  );

  decision("edit [item]", "change a plan, which is then judged afresh", [
    "review edit --set amount=20",
    "review edit 0199f3a2-7c41 --intent order_status --set order_id=A17",
  ])
    .option("--set <key=value>", "change a param (repeatable)", collect)
    .option("--intent <name>", "use another intent")
    .option("--action <number>", "which action to change, where there are several", wholeNumber(1, 100))
    .option("--actions <json>", "the whole new list of {intent, params}")
    .action(lazy(load, "edit"));

  decision("resolve <item>", "settle a call that is in doubt", [
    `review resolve 0199f3a2-7c41 happened --result '{"receipt": "R9"}'`,
    "review resolve 0199f3a2-7c41 retry",
  ])
    .addArgument(new Argument("<outcome>", "retry and fail say that it did not").choices(["happened", "retry", "fail"]))
    .option("--result <json>", "with happened: what the tool would have answered")
    .action(lazy(load, "resolve"));

  decision("judge <item>", "say whether a sampled commit was right", ["review judge 0199f3a2-7c41 right"])
    .addArgument(new Argument("<judgement>").choices(["right", "wrong"]))
    .action(lazy(load, "judge"));
}
