import { Fault, UNKNOWN } from "@plancommit/task";
import { conform } from "@plancommit/workflow/conform";
import { formatProblems, inFileOrder, suggest } from "@plancommit/workflow/problem";
import { readText } from "@plancommit/workflow/text-file";
import type { Workflow } from "@plancommit/workflow/workflow";
import { readYaml } from "@plancommit/workflow/yaml-file";
import { z } from "zod";
import { type Mistake, refuse } from "../../records/mistakes.ts";
import { Case } from "./case.ts";
import { type RowOptions, readRows } from "./case-rows.ts";
import type { Trial } from "./evaluate.ts";
import { inputOf } from "./run-case.ts";

/** What stands beside `cases` holds for each of them, unless it says otherwise. */
const Suite = z.strictObject({
  ...Case.pick({ workflow: true, category: true, caller: true, input: true, tools: true, now: true }).shape,
  cases: z.array(Case).min(1),
});

export interface CaseOptions extends RowOptions {
  /** For the cases that name none. */
  readonly workflow?: string | undefined;
}

/** The cases of a YAML, JSON Lines or CSV file. All mistakes are thrown together, before anything is run. */
export async function readCases(
  file: string,
  workflows: readonly Workflow[],
  options: CaseOptions = {},
): Promise<Trial[]> {
  const workflowOf = (name = options.workflow) =>
    name === undefined && workflows.length === 1 ? workflows[0] : workflows.find((workflow) => workflow.name === name);

  function prepare(given: Case, place: string, report: (message: string) => void): Trial[] {
    const workflow = workflowOf(given.workflow);
    const names = workflows.map(({ name }) => name).join(", ");
    const mistakes = workflow
      ? mistakesIn(given, workflow)
      : [`Give the case a workflow, or add --workflow: ${names}.`];
    mistakes.forEach(report);
    return workflow ? [{ name: given.name || given.text || place, file, given, workflow }] : [];
  }
  if (/\.ya?ml$/i.test(file)) return readSuite(file, prepare);

  const mistakes: Mistake[] = [];
  const trials = (await readRows(file, workflows, workflowOf, options)).flatMap(({ line, given }) =>
    prepare(given, `line ${line}`, (message) => mistakes.push({ line, message })),
  );
  return mistakes.length > 0 ? refuse(file, mistakes) : trials;
}

async function readSuite(
  path: string,
  prepare: (given: Case, place: string, report: (message: string) => void) => Trial[],
): Promise<Trial[]> {
  const text = await readText(path, "input_invalid");
  const file = readYaml(path, text);
  const isList = Array.isArray(file.data);
  const suite = conform<z.infer<typeof Suite>>(
    file,
    isList ? Suite.shape.cases.transform((cases) => ({ cases })) : Suite,
  );
  const { cases = [], ...shared } = file.problems.length === 0 && suite ? suite : {};
  const trials = cases.flatMap((own, index) =>
    prepare(withShared(own, shared), `case ${index + 1}`, (message) =>
      file.report(isList ? [index] : ["cases", index], message),
    ),
  );
  if (file.problems.length === 0 && trials.length > 0) return trials;
  throw new Fault("input_invalid", formatProblems(inFileOrder(file.problems)) || `${path} holds no cases.`);
}

function withShared(own: Case, shared: Omit<z.infer<typeof Suite>, "cases">): Case {
  const withInput = <T extends Pick<Case, "input">>(turn: T) => ({
    ...turn,
    input: { ...shared.input, ...turn.input },
  });
  const [turns, alongside] = [own.turns.map(withInput), own.alongside.map(withInput)];
  return { ...shared, ...withInput(own), turns, alongside, tools: { ...shared.tools, ...own.tools } };
}

function mistakesIn(given: Case, { name, input, intents }: Workflow): string[] {
  const { intent = [], actions = [], never = [] } = given.expect;
  const known = [...intents.keys(), UNKNOWN];
  const named = [...intent, ...[...actions, ...never].map((action) => action.intent)];
  return [
    ...[given, ...given.turns, ...given.alongside].flatMap((turn) => {
      const checked = input.check(inputOf(turn));
      return checked.ok ? [] : `The input does not fit ${name}: ${checked.reason}`;
    }),
    ...named
      .filter((each) => !known.includes(each))
      .map((each) => `${name} has no intent "${each}". ${suggest(each, known)}`),
  ];
}
