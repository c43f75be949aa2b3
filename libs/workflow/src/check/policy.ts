import { tableKey } from "../compile/intent.ts";
import type { Draft } from "../compile/workflow.ts";
import { type Path, suggest } from "../problem.ts";

/** What holds across a whole workflow. */
export function checkPolicy(draft: Draft): void {
  const { definition, file } = draft;
  const { direct, intents, rounds, mode, unattended, plan } = definition;
  const hasIntents = Object.keys(intents).length > 0;
  if (!direct && !hasIntents) file.report(["intents"], "A workflow needs at least one intent, or `direct`.");
  if (direct && (hasIntents || rounds))
    file.report(["direct"], "A direct workflow makes no plan, so it has no intents or rounds.");
  if (direct && direct.prompt === undefined) file.report(["direct"], "A direct workflow needs a prompt.");
  if (mode === "chat" && unattended) file.report(["unattended"], "In a chat, somebody is there to answer.");
  const weights = Object.values(plan.variants).map(({ weight }) => weight);
  if (weights.length > 0 && !weights.some(Boolean))
    file.report(["plan", "variants"], "Give one variant a weight above 0.");
  checkThresholds(draft);
  checkQueues(draft);
  checkTables(draft);
  checkLimits(draft);
}

function checkThresholds({ definition, file }: Draft): void {
  const check = (own: typeof definition.confidence, path: Path) => {
    const approve = own?.approve ?? definition.confidence?.approve ?? 0.85;
    if ((own?.confirm ?? 0) > approve)
      file.report([...path, "confidence", "confirm"], `It is above approve, which is ${approve}.`);
  };
  check(definition.confidence, []);
  for (const [name, intent] of Object.entries(definition.intents)) check(intent.confidence, ["intents", name]);
}

function checkQueues({ definition: { review, intents }, file }: Draft): void {
  const queues = new Map(Object.entries(review.queues));
  const declared = [...new Set([review.queue, ...queues.keys()])];
  const mention = (name: string | undefined, path: Path) => {
    if (name === undefined || queues.size === 0 || declared.includes(name)) return;
    const message = `The queue "${name}" is not under review.queues, so its items never expire. ${suggest(name, declared)}`;
    file.report(path, message, { severity: "warning" });
  };
  for (const [name, { expires, escalate_to: next }] of queues) {
    if (next === undefined) continue;
    const path = ["review", "queues", name, "escalate_to"];
    mention(next, path);
    if (expires === undefined) file.report(path.with(-1, "expires"), "Without this, nothing escalates.");
    const chain = [name];
    let at: string | undefined = next;
    for (; at !== undefined && !chain.includes(at); at = queues.get(at)?.escalate_to) chain.push(at);
    if (at === name) file.report(path, `The escalation goes round in a cycle: ${[...chain, name].join(" → ")}.`);
  }
  for (const [name, { rules }] of Object.entries(intents)) {
    for (const [index, { queue }] of rules.entries()) mention(queue, ["intents", name, "rules", index, "queue"]);
  }
}

function checkTables({ definition, file }: Draft): void {
  for (const [name, table] of Object.entries(definition.tables)) {
    const seen = new Map<string, string>();
    for (const key of Object.keys(table)) {
      const twin = seen.get(tableKey(key));
      if (twin !== undefined) file.report(["tables", name, key], `A lookup cannot tell this key from "${twin}".`);
      seen.set(tableKey(key), key);
    }
  }
}

/** Limits of one name add to one total, so they must measure the same thing, and an action must add only once. */
function checkLimits({ workflow, file }: Draft): void {
  const measures = new Map<string, string>();
  for (const { name: intent, limits } of workflow.intents.values()) {
    for (const [index, { name, per, sum, key }] of limits.entries()) {
      const path = ["intents", intent, "limits", index];
      const measure = `${sum ? "a sum" : "a count"} ${key ? "by key " : ""}per ${per}`;
      const first = measures.get(name) ?? measure;
      measures.set(name, first);
      if (limits.findIndex((limit) => limit.name === name) < index) {
        file.report(path, `Two limits of this intent are named "${name}". Give each its own name.`);
      } else if (first !== measure)
        file.report(path, `The limit "${name}" is ${first} elsewhere, but ${measure} here.`);
    }
  }
}
