import type { Draft } from "../compile/workflow.ts";
import type { IntentDefinition } from "../definition/intent.ts";
import { type Path, suggest } from "../problem.ts";
import type { Wording, Workflow } from "../workflow.ts";
import type { YamlFile } from "../yaml-file.ts";

const NOT_WHEN_DIRECT = ["facts", "rules", "once", "limits", "steps", "set", "confirm"] as const;

export function checkIntents({ definition, workflow, file }: Draft): void {
  const variables = Object.keys(definition.session.variables);
  for (const [name, intent] of Object.entries(definition.intents)) {
    const path = ["intents", name];
    checkRules(file, intent, path);
    if (intent.direct) checkDirect(file, intent, path);
    for (const key of Object.keys(intent.set).filter((each) => !variables.includes(each))) {
      file.report([...path, "set", key], `There is no session variable "${key}". ${suggest(key, variables)}`);
    }
    if (intent.reply !== undefined && intent.output && "reply" in intent.output) {
      file.report([...path, "output", "reply"], "The intent's reply joins its output under this key. Choose another.");
    }
  }
  for (const { wording, path } of wordingsOf(workflow)) checkWording(file, wording, path);
}

/** Every reply and model step, with its place in the file. */
export function wordingsOf({ intents, directIntent }: Workflow): { wording: Wording; path: Path }[] {
  if (directIntent?.reply) return [{ wording: directIntent.reply, path: ["direct"] }];
  return [...intents.values()].flatMap(({ name, steps, reply }) => [
    ...steps.flatMap((step, n) =>
      step.kind === "model" ? { wording: step.wording, path: ["intents", name, "steps", n] } : [],
    ),
    ...(reply ? [{ wording: reply, path: ["intents", name, "reply"] }] : []),
  ]);
}

function checkRules(file: YamlFile, { rules }: IntentDefinition, path: Path): void {
  for (const [index, rule] of rules.entries()) {
    const misplaced = [
      ...(["queue", "approvers"] as const).filter(() => rule.then !== "human").map((key) => [key, "human"] as const),
      ...(rule.then === "reject" ? [] : [["message", "reject"] as const]),
    ];
    for (const [key, verdict] of misplaced.filter(([each]) => rule[each] !== undefined)) {
      file.report([...path, "rules", index, key], `"${key}" has an effect only with then: ${verdict}.`);
    }
  }
  const [, second] = rules.flatMap(({ then }, index) => (then === "approve" ? index : []));
  if (second === undefined) return;
  const message = "This intent has several approve rules, and any one is enough. If all must hold, join them with &&.";
  file.report([...path, "rules", second], message, { severity: "warning" });
}

function checkDirect(file: YamlFile, intent: IntentDefinition, path: Path): void {
  for (const key of NOT_WHEN_DIRECT.filter((each) => Object.keys(intent[each] ?? {}).length > 0)) {
    file.report([...path, key], `A direct intent is not reviewed, so it cannot have ${key}.`);
  }
  if (typeof intent.reply !== "object" || intent.reply.prompt === undefined) {
    file.report([...path, "direct"], "A direct intent needs a reply with a prompt.");
  }
}

function checkWording(file: YamlFile, { checks, format }: Wording, path: Path): void {
  if (checks.schema && format !== "json") file.report([...path, "checks", "schema"], "A schema needs format: json.");
  if ((checks.minLength ?? 0) > (checks.maxLength ?? Infinity)) {
    file.report([...path, "checks", "min_length"], "It is above max_length, so no text fits.");
  }
}
