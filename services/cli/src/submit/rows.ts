import { label } from "@plancommit/api/fields";
import type { Workflow } from "@plancommit/api/workflow";
import { digestOf, ExactNumber, isJsonObject, type JsonObject } from "@plancommit/task";
import { compileSchema, propertiesOf, requiredOf } from "@plancommit/workflow/json-schema";
import type { SubmitOptions } from "../commands/submit.ts";
import { readRecords } from "../read-records.ts";
import { type Mistake, refuse } from "../records/mistakes.ts";

export interface Row {
  readonly line: number;
  readonly input: JsonObject;
  readonly session: string | undefined;
  readonly key: string;
}

const Session = label().optional();

/** Every row of a file as a task, or else every mistake in it. `given` fills in what a row lacks. */
export async function readRows(workflow: Workflow, path: string, given: JsonObject, options: SubmitOptions) {
  const fields = propertiesOf(workflow.input);
  const records = await readRecords(path, {
    ...options,
    columns: { session: { type: "string" }, ...fields },
    required: requiredOf(workflow.input).filter((name) => !Object.hasOwn(given, name)),
    others: options.ignoreUnknown ? "ignore" : "refuse",
    // So that a line may be written as the body of a request.
    flatten: Object.hasOwn(fields, "input") ? undefined : "input",
  });
  const check = compileSchema(workflow.input);
  const copies = new Map<string, number>();
  const mistakes: Mistake[] = [];
  const rows = records.map(({ line, values }): Row => {
    const { input, session = options.session } = split(values, Object.hasOwn(fields, "session"));
    const whole = { ...given, ...input };
    const checked = check(whole);
    if (!checked.ok) mistakes.push({ line, message: checked.reason });
    if (!Session.safeParse(session).success)
      mistakes.push({ line, message: "session must be one line of up to 256 characters." });

    // By content and not by place, so that a row keeps its key when others are added, mended or sorted.
    const content = digestOf([workflow.name, options.key ?? null, session ?? null, whole]);
    const copy = (copies.get(content) ?? 0) + 1;
    copies.set(content, copy);
    return { line, input: whole, session, key: `row-${content}-${copy}` };
  });
  if (mistakes.length > 0) refuse(path, mistakes);
  return rows;
}

function split(values: JsonObject, isField: boolean): { input: JsonObject; session?: string } {
  if (isField) return { input: values };
  const { session, ...input } = values;
  // An empty name is refused, as anything but a text or a number must be.
  const name = session instanceof ExactNumber || !(isJsonObject(session) || Array.isArray(session)) ? `${session}` : "";
  return { input, session: session === undefined || session === null ? undefined : name };
}
