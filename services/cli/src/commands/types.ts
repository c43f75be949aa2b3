import { isJsonObject, type Json } from "@plancommit/task/json";
import { compileWorkflow } from "@plancommit/workflow/compile";
import { propertiesOf, requiredOf, typesOf } from "@plancommit/workflow/json-schema";
import type { Intent, Workflow } from "@plancommit/workflow/workflow";
import { chooseWorkflow } from "../connect.ts";
import type { JsonOption } from "../declare/command.ts";
import { readProjectWorkflows } from "../project.ts";
import { jsonText, print, printJson } from "../terminal.ts";

const PRELUDE = `// Written by \`plancommit types\`.
import type { ExactNumber, Json } from "plancommit";

/** A number that a double would change, such as a long id, is an ExactNumber. */
export type Numeric = number | ExactNumber;
export type { Json };`;

export async function run(name: string | undefined, { json }: JsonOption): Promise<void> {
  const all = (await readProjectWorkflows()).map(compileWorkflow);
  const workflows = name === undefined ? all : [chooseWorkflow(all, name)];
  const types = [PRELUDE, ...workflows.map(declarations)].join("\n\n");
  if (json) printJson({ types, inputs: Object.fromEntries(workflows.map(({ name, input }) => [name, input.schema])) });
  else print(types);
}

/** Aliases and not interfaces, which TypeScript would not accept as JSON objects. */
function declarations(workflow: Workflow): string {
  const name = workflow.name.replace(/(?:^|[^\p{L}\p{N}]+)(.?)/gu, (_, letter: string) => letter.toUpperCase());
  const prefix = name.replace(/^(?=\p{N})/u, "_");
  return [
    `export type ${prefix}Input = ${typeOf(workflow.input.schema, "")};`,
    `/** The output of a committed task. */\nexport type ${prefix}Output = ${outputType(workflow)};`,
  ].join("\n\n");
}

function typeOf(schema: Json | undefined, indent: string): string {
  if (!isJsonObject(schema)) return "Json";
  const choices = schema.const === undefined ? schema.enum : [schema.const];
  if (Array.isArray(choices)) return union(choices.map((choice) => jsonText(choice)));
  const branches = schema.anyOf ?? schema.oneOf;
  if (Array.isArray(branches) && !schema.type) return union(branches.map((branch) => typeOf(branch, indent)));
  const types = typesOf(schema).map((type) => {
    if (type === "array") return `ReadonlyArray<${typeOf(schema.items, indent)}>`;
    if (type === "object")
      return schema.properties
        ? objectType(schema, indent)
        : `Record<string, ${typeOf(schema.additionalProperties, indent)}>`;
    return type === "number" ? "Numeric" : type;
  });
  return union(types) || "Json";
}

function objectType(schema: Json, indent: string): string {
  const inner = `${indent}  `;
  const members = Object.entries(propertiesOf(schema)).map(([key, property]) => {
    const about = isJsonObject(property) && property.description;
    const comment = about
      ? `${inner}/** ${String(about).replaceAll("*/", "*\\/").replace(/\s+/g, " ").trim()} */\n`
      : "";
    return `${comment}${inner}${keyOf(key)}${requiredOf(schema).includes(key) ? "" : "?"}: ${typeOf(property, inner)};\n`;
  });
  return `{\n${members.join("")}${indent}}`;
}

/** A reply that fails after an effect is a plain text, and several actions with structured output make a list. */
function outputType({ intents, directIntent, planning, rounds }: Workflow): string {
  const types = (directIntent ? [directIntent] : [...intents.values()]).map(replyType);
  const hasList = (planning.maxActions > 1 || rounds) && types.some((type) => type.startsWith("{"));
  const single = ["string", ...types];
  return union(hasList ? [...single, `Array<${union(single.filter((type) => type !== "null"))}>`] : single);
}

function replyType({ reply, output }: Intent): string {
  if (!output) return reply ? "string" : "null";
  const members = [...Object.keys(output).map((key) => `${keyOf(key)}: Json`), ...(reply ? ["reply: string"] : [])];
  return `{ ${members.join("; ")} }`;
}

function keyOf(key: string): string {
  return /^[a-z_]\w*$/i.test(key) ? key : jsonText(key);
}

function union(types: readonly string[]): string {
  return [...new Set(types)].join(" | ");
}
