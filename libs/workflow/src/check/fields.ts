import { type Json, messageOfError } from "@plancommit/task";
import { checkActions } from "../check-actions.ts";
import { plainSchema } from "../compile/fields.ts";
import type { Draft } from "../compile/workflow.ts";
import type { Field, Shape } from "../definition/field.ts";
import { compileSchema } from "../json-schema.ts";
import { type Path, suggest } from "../problem.ts";
import type { YamlFile } from "../yaml-file.ts";

const BOUNDS = [
  ["minimum", "maximum"],
  ["minLength", "maxLength"],
  ["minItems", "maxItems"],
] as const;

export function checkFields(draft: Draft): void {
  const { definition, file } = draft;
  const all = (fields: Readonly<Record<string, Field>>, path: Path) =>
    Object.entries(fields).map(([name, field]) => checkShape(file, field, [...path, name]));
  all(definition.input, ["input"]);
  all(definition.session.variables, ["session", "variables"]);
  const sound = Object.entries(definition.intents).flatMap(([intent, { params }]) => {
    const path = ["intents", intent, "params"];
    for (const [name, field] of Object.entries(params)) checkParam(draft, field, [...path, name]);
    return all(params, path);
  });
  if (sound.every(Boolean)) checkExamples(draft);
}

/** Whether values can be validated against it. */
function checkShape(file: YamlFile, shape: Shape, path: Path): boolean {
  const inner = Object.entries(shape.properties ?? {}).map(([key, each]) =>
    checkShape(file, each, [...path, "properties", key]),
  );
  if (shape.items) inner.push(checkShape(file, shape.items, [...path, "items"]));
  if (inner.includes(false)) return false;
  for (const [least, most] of BOUNDS) {
    if ((shape[least] ?? -Infinity) > (shape[most] ?? Infinity))
      file.report([...path, least], `It is above ${most}, so no value fits.`);
  }
  const keys = Object.keys(shape.properties ?? {});
  for (const key of shape.properties ? (shape.required ?? []) : []) {
    if (!keys.includes(key)) file.report([...path, "required"], `There is no property "${key}". ${suggest(key, keys)}`);
  }
  const examples = (shape.examples ?? []).map((value, index): [Json | undefined, Path] => [value, ["examples", index]]);
  const options = (shape.enum ?? []).map((value, index): [Json | undefined, Path] => [value, ["enum", index]]);
  const samples = [[shape.default, ["default"]] as const, ...examples, ...options];
  try {
    const validate = compileSchema(plainSchema(shape), { trusted: true });
    for (const [value, place] of samples) {
      const result = value === undefined ? undefined : validate(value);
      if (result?.ok === false) file.report([...path, ...place], `It does not fit its field: ${result.reason}`);
    }
    return true;
  } catch (error) {
    const keyword = error instanceof SyntaxError ? "pattern" : "format";
    const cause = messageOfError(error).replace(/ ignored in schema.*/, "");
    file.report(keyword in shape ? [...path, keyword] : path, `Invalid schema: ${cause}.`);
    return false;
  }
}

function checkParam({ definition, file }: Draft, field: Field, path: Path): void {
  if ([field, field.items].some((shape) => shape?.type === "object" || shape?.properties)) {
    file.report(path, "Models get nested params wrong more often. Prefer flat ones.", { severity: "warning" });
  }
  if (!field.reference) return;
  if (!definition.rounds)
    file.report([...path, "reference"], "A reference points into an earlier round, so it needs `rounds`.");
  if (field.grounded) file.report([...path, "grounded"], "A reference is grounded by nature. Remove this.");
}

function checkExamples({ workflow, file }: Draft): void {
  for (const [index, { actions }] of workflow.planning.examples.entries()) {
    const result = checkActions(workflow, actions);
    if (!result.ok) file.report(["plan", "examples", index, "actions"], `The example does not fit: ${result.reason}`);
  }
}
