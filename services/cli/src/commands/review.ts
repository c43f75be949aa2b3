import { createInterface } from "node:readline";
import type { Client } from "@plancommit/api/client";
import type { RequestOf, ResponseOf } from "@plancommit/api/operations";
import type { Review } from "@plancommit/api/review";
import type { Task } from "@plancommit/api/task";
import { connect, findTaskId } from "../connect.ts";
import type { JsonOption } from "../declare/command.ts";
import { type EditOptions, editedActions } from "../edit-plan.ts";
import { Stop } from "../exit.ts";
import { readJsonOption } from "../input.ts";
import { settle, type TimeoutOption } from "../settle.ts";
import { localTime, note, print, printJson, printTable, shortened, styled, write } from "../terminal.ts";
import { printReview, SHORT_DIGEST } from "../views/review.ts";
import { actionText, printTask } from "../views/task.ts";

interface Options extends JsonOption, TimeoutOption {
  readonly digest?: string;
  readonly comment?: string;
}

type Item = ResponseOf<"getReview">;

const USAGE: Readonly<Record<Review["kind"], (id: string) => string>> = {
  review: (id) => `approve ${id}`,
  in_doubt: (id) => `resolve ${id} happened|retry|fail`,
  sample: (id) => `judge ${id} right|wrong`,
};

export async function list({ json, ...filter }: JsonOption & RequestOf<"listReviews">): Promise<void> {
  const page = await connect("reviewer").listReviews(filter);
  if (json) return printJson(page);
  if (page.reviews.length === 0) return print("Nothing waits.");
  printTable(
    ["item", "kind", "queue", "since", "plan"],
    page.reviews.map(({ id, kind, urgent, queue, since, plan }) => [
      id,
      urgent ? styled("red", `${kind}!`) : kind,
      queue,
      localTime(since),
      shortened(plan?.actions.map(actionText).join(", ") ?? "none", 80),
    ]),
  );
  if (page.next) note(`For more, add --cursor ${page.next}`);
}

export async function show(name: string | undefined, { json }: JsonOption): Promise<void> {
  const item = await findItem(connect("reviewer"), name);
  if (json) return printJson(item);
  printReview(item);
  print(
    "\n",
    styled(
      "cyan",
      `plancommit review ${item.blocked ? `edit ${item.id}` : USAGE[item.kind](item.id)} --digest ${item.digest.slice(0, SHORT_DIGEST)}`,
    ),
  );
}

export function approve(name: string | undefined, options: Options): Promise<void> {
  return vote(name, "approve", "Approve it?", options);
}

export function reject(name: string | undefined, options: Options): Promise<void> {
  return vote(name, "reject", "Reject it?", options);
}

export async function edit(name: string | undefined, options: Options & EditOptions): Promise<void> {
  const { client, item } = await open(name, "review", options);
  const actions = await editedActions(item, options);
  await confirm(item, `Change the plan to ${actions.map(actionText).join(", ")}?`, options);
  const { id, digest } = item;
  await report(
    client,
    client.decideReview({ id, digest, decision: "edit", actions, comment: options.comment }),
    options,
  );
}

export async function resolve(
  name: string,
  outcome: RequestOf<"resolveCall">["outcome"],
  options: Options & { readonly result?: string },
): Promise<void> {
  const result = options.result === undefined ? undefined : readJsonOption("--result", options.result);
  const { client, item } = await open(name, "in_doubt", options);
  const claim = {
    happened: "It happened",
    retry: "It did not happen: send it again",
    fail: "It did not happen: give up",
  };
  await confirm(item, `${claim[outcome]}?`, options);
  const doubt = { id: item.task_id, call: item.doubt?.call, attempt: item.doubt?.attempt };
  await report(client, client.resolveCall({ ...doubt, outcome, result, comment: options.comment }), options);
}

export async function judge(name: string, judgement: "right" | "wrong", options: Options): Promise<void> {
  const { client, item } = await open(name, "sample", options);
  await confirm(item, `Record it as ${judgement}?`, options);
  await report(
    client,
    client.judgeSample({ id: item.id, right: judgement === "right", comment: options.comment }),
    options,
  );
}

async function vote(name: string | undefined, decision: "approve" | "reject", question: string, options: Options) {
  const { client, item } = await open(name, "review", options);
  await confirm(item, question, options);
  const { id, digest } = item;
  await report(client, client.decideReview({ id, digest, decision, comment: options.comment }), options);
}

async function open(name: string | undefined, kind: Review["kind"], { digest }: Options) {
  // Two tasks with the same plan can have the same digest.
  if (!name && digest !== undefined) throw new Stop("usage", "With --digest, name the item too.");
  const client = connect("reviewer");
  const item = await findItem(client, name);
  if (item.kind !== kind) throw new Stop("refused", `This item needs: plancommit review ${USAGE[item.kind](item.id)}`);
  return { client, item };
}

/** An item by its own id or by its task's. Without either, the front of the queue. */
async function findItem(client: Client, name: string | undefined): Promise<Item> {
  if (name?.includes(".")) return client.getReview({ id: name });
  const task = name === undefined ? undefined : await client.getTask({ id: await findTaskId(client, name) });
  const id = task?.doubt ? `${task.id}.${task.doubt.call}` : task?.review?.id;
  const found =
    id ?? (await client.listReviews({ limit: 200 })).reviews.find((item) => !task || item.task_id === task.id)?.id;
  if (found) return client.getReview({ id: found });
  throw new Stop("refused", task ? `The task is ${task.status}, and waits for no reviewer.` : "Nothing waits.");
}

/** A decision covers only what its maker has seen: either they name its digest, or it is shown to them now. */
async function confirm(item: Item, question: string, { digest, json }: Options): Promise<void> {
  if (digest !== undefined) {
    if (digest.length < SHORT_DIGEST)
      throw new Stop("usage", `Give ${SHORT_DIGEST} characters of the digest at least.`);
    if (item.digest.startsWith(digest)) return;
    throw new Stop("refused", `The plan is not the one of that digest. Look again: plancommit review show ${item.id}`);
  }
  const unasked = new Stop("usage", "Nobody can be asked. Add the --digest that `plancommit review show` prints.");
  if (json) throw unasked;
  printReview(item);
  write(process.stderr, "\n", styled("bold", `${question} [y/N] `));
  const lines = createInterface({ input: process.stdin });
  const { value: answer, done } = await lines[Symbol.asyncIterator]().next();
  lines.close();
  if (!process.stdin.isTTY) note(answer ?? "");
  if (done) throw unasked;
  if (!/^y(es)?$/i.test(answer.trim())) throw new Stop("refused", "Nothing was decided.");
}

async function report(client: Client, deciding: Promise<Task>, { timeout, json }: Options): Promise<void> {
  printTask(await settle(client, await deciding, timeout * 1000), json);
}
