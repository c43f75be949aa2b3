import { join } from "node:path";
import { type Operator, parseOperator } from "@plancommit/workflow/operator";
import { OPERATOR_FILE, readText } from "@plancommit/workflow/text-file";
import { Stop } from "./exit.ts";

const REQUIRED_VARIABLE = /(?<!\$)\$\{(\w+)\}/g;
const STAND_IN = /unset\.invalid\/(\w+)/;

/** Variables that are not set matter only once a model or a tool that names them is called. */
export async function loadOperatorWithStandIns(dir: string, env: NodeJS.ProcessEnv): Promise<Operator> {
  const text = await readText(join(dir, OPERATOR_FILE), "config_invalid");
  try {
    return parseOperator(text, { ...standIns(text), ...env });
  } catch {
    // A stand-in does not suit every place. This names the variables that are missing, or the file's own mistakes.
    return parseOperator(text, env);
  }
}

/** Stops before anything is sent to a stand-in. */
export function checkSet(what: string, settings: unknown): void {
  const name = STAND_IN.exec(JSON.stringify(settings))?.[1];
  if (name) throw new Stop("usage", `Calling ${what} needs the environment variable ${name}, which is not set.`);
}

/** A value for each variable that the operator's file needs, for work that connects to nothing. A URL serves as text too. */
export function standIns(operatorText: string): Record<string, string> {
  const names = Array.from(operatorText.matchAll(REQUIRED_VARIABLE), ([, name = ""]) => name);
  const schemeOf = (name: string) => (/DATABASE|POSTGRES|DB|PG/.test(name) ? "postgres" : "http");
  return Object.fromEntries(names.map((name) => [name, `${schemeOf(name)}://unset.invalid/${name}`]));
}
