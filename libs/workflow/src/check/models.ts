import type { Draft } from "../compile/workflow.ts";
import { endpointsOf, MATCHER } from "../operator/models.ts";
import type { Operator } from "../operator.ts";
import { type Path, suggest } from "../problem.ts";
import { wordingsOf } from "./intents.ts";

export function checkModels({ definition, workflow, file }: Draft, { models }: Pick<Operator, "models">): void {
  const names = Object.keys(models);

  function exists(name: string | undefined, path: Path): void {
    if (name === undefined || names.includes(name)) return;
    file.report(path, `Unknown model "${name}" in plancommit.yaml. ${suggest(name, names)}`);
  }

  /** The matcher can plan in a model's place, but cannot write or judge. */
  function writes(name: string, path: Path): void {
    const model = names.includes(name) ? models[name] : undefined;
    if (!model && name === "default")
      file.report(path, 'This needs a model, and plancommit.yaml has none named "default".');
    else if (!model) exists(name, path);
    else if (endpointsOf(model).length === 0 && model.fallback.every((next) => next === MATCHER)) {
      file.report(path, `The model "${name}" has no base_url or api_key here, so this cannot be written.`, {
        severity: "warning",
      });
    }
  }

  const plans = (name: string | undefined, path: Path) => exists(name === "default" ? undefined : name, path);
  const { plan, review, session } = definition;
  plans(plan.model, ["plan", "model"]);
  if (
    !workflow.directIntent &&
    names.length > 0 &&
    workflow.planning.variants.some(({ model }) => model === "default") &&
    !names.includes("default")
  ) {
    const message = `No model is named "default", so the built-in matcher plans. Name one: ${names.join(", ")}.`;
    file.report(["plan", "model"], message, { severity: "warning" });
  }
  plans(plan.repair_model, ["plan", "repair_model"]);
  for (const [name, { model }] of Object.entries(plan.variants)) plans(model, ["plan", "variants", name, "model"]);
  if (review.judge) writes(review.judge.model, ["review", "judge", "model"]);
  exists(session.summary_model, ["session", "summary_model"]);
  for (const { wording, path } of wordingsOf(workflow)) if (wording.prompt) writes(wording.model, [...path, "model"]);
}
