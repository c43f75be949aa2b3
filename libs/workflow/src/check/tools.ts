import { isJsonObject, type Json, type JsonObject, messageOfError } from "@plancommit/task";
import type { Draft } from "../compile/workflow.ts";
import { compileSchema, propertiesOf, requiredOf, typesOf } from "../json-schema.ts";
import { requiredArgs, type ToolConfig } from "../operator/tools.ts";
import { type Path, suggest } from "../problem.ts";
import { schemaAt, scopeSchema, type Tools, useAt } from "./scope-schema.ts";

interface Invocation {
  readonly tool?: string | undefined;
  readonly args?: JsonObject | undefined;
}

export function checkTools(draft: Draft, { tools }: { readonly tools: Tools }): void {
  const { definition, file } = draft;

  function find({ tool: name, args = {} }: Invocation, path: Path): ToolConfig | undefined {
    if (name === undefined) return undefined;
    const tool = Object.hasOwn(tools, name) ? tools[name] : undefined;
    if (!tool) file.report([...path, "tool"], `Unknown tool "${name}". ${suggest(name, Object.keys(tools))}`);
    else checkValue(draft, tools, args, argsSchema(tool), [...path, "args"]);
    return tool;
  }

  for (const [name, { facts, steps }] of Object.entries(definition.intents)) {
    for (const [index, fact] of facts.entries()) {
      const path = ["intents", name, "facts", index];
      const effect = find(fact, path)?.effect ?? "read";
      if (effect === "read") continue;
      file.report(
        [...path, "tool"],
        `Facts are fetched before review, so the tool must be read-only, and ${fact.tool} is ${effect}.`,
      );
    }
    for (const [index, step] of steps.entries()) {
      const path = ["intents", name, "steps", index];
      const effect = find(step, path)?.effect;
      if (!step.undo) continue;
      if (effect === "read") file.report([...path, "undo"], `${step.tool} only reads, so there is nothing to undo.`);
      if (find(step.undo, [...path, "undo"])?.effect === "read") {
        file.report([...path, "undo", "tool"], `${step.undo.tool} only reads, so it cannot undo anything.`);
      }
    }
  }
}

function argsSchema(tool: ToolConfig): JsonObject {
  const needed = requiredArgs(tool);
  const schema = { ...tool.args, required: [...new Set([...needed, ...requiredOf(tool.args)])] };
  if (!tool.args?.properties) return schema;
  return {
    ...schema,
    properties: { ...Object.fromEntries(needed.map((name) => [name, {}])), ...propertiesOf(tool.args) },
  };
}

/** Follows the maps and lists that were written out, down to their constants and expressions. */
function checkValue(draft: Draft, tools: Tools, written: Json, schema: Json | undefined, path: Path): void {
  if (!isJsonObject(schema)) return;
  if (typeof written === "string") checkExpression(draft, tools, schema, path);
  else if (Array.isArray(written) && schema.items) {
    for (const [index, item] of written.entries()) checkValue(draft, tools, item, schema.items, [...path, index]);
  } else if (Array.isArray(written)) checkTypes(draft, ["array"], schema, path);
  else if (isJsonObject(written)) checkMap(draft, tools, written, schema, path);
  else checkConstant(draft, written, schema, path);
}

function checkMap(draft: Draft, tools: Tools, written: JsonObject, schema: JsonObject, path: Path): void {
  checkTypes(draft, ["object"], schema, path);
  for (const name of requiredOf(schema).filter((each) => !Object.hasOwn(written, each))) {
    draft.file.report(path, `The tool needs the argument "${name}".`);
  }
  for (const [name, value] of Object.entries(written)) {
    const inner = schemaAt({ ...schema, type: "object" }, [name]);
    const advice = () => suggest(name, Object.keys(propertiesOf(schema)));
    if (inner === undefined) draft.file.report([...path, name], `The tool has no argument "${name}". ${advice()}`);
    else checkValue(draft, tools, value, inner, [...path, name]);
  }
}

function checkExpression(draft: Draft, tools: Tools, schema: JsonObject, path: Path): void {
  const use = useAt(draft, path);
  if (use?.constant !== undefined) checkConstant(draft, use.constant, schema, path);
  if (!use?.trail) return;
  checkTypes(draft, typesOf(schemaAt(scopeSchema(draft, tools, use.sight), use.trail)), schema, path);
}

function checkTypes({ file }: Draft, given: readonly string[], schema: JsonObject, path: Path): void {
  const wanted = typesOf(schema);
  if (given.length === 0 || wanted.length === 0 || given.some((type) => wanted.includes(type))) return;
  file.report(path, `This is of type ${given.join(" or ")}, and the tool takes ${wanted.join(" or ")}.`);
}

function checkConstant({ file }: Draft, value: Json, schema: JsonObject, path: Path): void {
  // A reference needs the rest of the tool's schema, and is followed when the call is made.
  if (JSON.stringify(schema).includes('"$ref"')) return;
  try {
    const result = compileSchema(schema)(value);
    if (!result.ok) file.report(path, `It does not fit the tool's schema: ${result.reason}`);
  } catch (error) {
    file.report(path, `The tool's schema for this cannot be used: ${messageOfError(error)}.`, { severity: "warning" });
  }
}
