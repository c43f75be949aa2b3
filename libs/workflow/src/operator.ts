import { join } from "node:path";
import { Fault } from "@plancommit/task";
import { z } from "zod";
import { conform, holderOf, narrowUnion, pathOf } from "./conform.ts";
import { AuditSection } from "./operator/audit.ts";
import { GatewaySection } from "./operator/gateway.ts";
import { LimitsSection } from "./operator/limits.ts";
import { ModelsSection } from "./operator/models.ts";
import { ToolsSection } from "./operator/tools.ts";
import { formatProblems, inFileOrder, type Path, pathText } from "./problem.ts";
import { OPERATOR_FILE, readText } from "./text-file.ts";
import { readYaml, type YamlFile } from "./yaml-file.ts";

type Environment = Readonly<Record<string, string | undefined>>;

const VARIABLE = /\$(\$?)\{([A-Za-z_]\w*)(?::-([^}]*))?\}/g;
const NUMBER_OR_BOOLEAN = /^(-?(0|[1-9]\d*)(\.\d+)?|true|false)$/;

export const Operator = z.strictObject({
  models: ModelsSection,
  tools: ToolsSection,
  gateway: GatewaySection,
  audit: AuditSection,
  limits: LimitsSection,
});
export type Operator = z.infer<typeof Operator>;

/** Reads a project's plancommit.yaml. Mistakes are thrown together as `config_invalid`. */
export async function loadOperator(dir: string, env: Environment): Promise<Operator> {
  return parseOperator(await readText(join(dir, OPERATOR_FILE), "config_invalid"), env);
}

export function parseOperator(text: string, env: Environment = {}): Operator {
  const file = readYaml(OPERATOR_FILE, text);
  retype(file, substitute(file, env));
  const operator = conform(file, Operator);
  if (operator && file.problems.length === 0) return operator;
  throw new Fault("config_invalid", formatProblems(inFileOrder(file.problems)));
}

/** Variables are read into parsed values, so that what they hold can never become YAML. Returns where they went. */
function substitute(file: YamlFile, env: Environment): Set<string> {
  const filled = new Set<string>();
  // An anchor's map is met again at each alias, and must not be filled twice.
  const seen = new Set<object>();

  function fill(text: string, path: Path): string {
    const unset: string[] = [];
    const result = text.replace(VARIABLE, (whole, escaped: string, name: string, fallback: string | undefined) => {
      if (escaped) return whole.slice(1);
      filled.add(pathText(path));
      const value = fallback === undefined ? env[name] : env[name] || fallback;
      if (value === undefined) unset.push(name);
      return value ?? "";
    });
    for (const name of unset) file.report(path, `The environment variable ${name} is not set.`);
    if (unset.length > 0) file.mute(path);
    return result;
  }

  function walk(holder: unknown, path: Path): void {
    if (typeof holder !== "object" || holder === null || seen.has(holder)) return;
    seen.add(holder);
    for (const [name, value] of Object.entries(holder)) {
      const inner = [...path, Array.isArray(holder) ? Number(name) : name];
      if (typeof value === "string") Reflect.set(holder, name, fill(value, inner));
      else walk(value, inner);
    }
  }

  walk(file.data, []);
  return filled;
}

/** A variable is text, such as a key made of digits, unless the schema wants a number or a boolean there. */
function retype({ data }: YamlFile, filled: ReadonlySet<string>): void {
  const paths = Operator.safeParse(data).error?.issues.flatMap(narrowUnion).map(pathOf) ?? [];
  for (const path of paths.filter((each) => filled.has(pathText(each)))) {
    const [holder, key = ""] = [holderOf(data, path), path.at(-1)];
    const value = holder?.[key];
    if (holder && typeof value === "string" && NUMBER_OR_BOOLEAN.test(value)) holder[key] = JSON.parse(value);
  }
}
