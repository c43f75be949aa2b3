import { randomUUID } from "node:crypto";
import { join } from "node:path";
import { memorySessions } from "@plancommit/planner/memory-ports";
import { type MemoryRun, runInMemory } from "@plancommit/runtime/memory";
import { Fault, type JsonObject } from "@plancommit/task";
import { refuseErrors } from "@plancommit/workflow/check";
import { compileWorkflow } from "@plancommit/workflow/compile";
import { parseOperator } from "@plancommit/workflow/operator";
import { readWorkflows } from "@plancommit/workflow/project";
import { OPERATOR_FILE, readText } from "@plancommit/workflow/text-file";
import { standIns } from "../stand-ins.ts";
import { usageOf } from "./guards.ts";
import { type Script, type ScriptedReply, type ScriptedTool, scriptedModels, scriptedTools } from "./scripts.ts";
import { acceptanceOf, createSteps, fixedWorkflows } from "./steps.ts";
import { settled, type TestTask } from "./test-task.ts";

export interface TestProjectOptions {
  /** The folder that holds plancommit.yaml. */
  readonly dir?: string;
  readonly tools?: Readonly<Record<string, ScriptedTool>>;
  /** Values for the operator's file. Nothing is connected to, so those that are left out get a stand-in. */
  readonly env?: Readonly<Record<string, string>>;
}

export interface SubmitOptions {
  /** The model's replies in turn, for every phase. Without them the built-in matcher plans. */
  readonly replies?: readonly ScriptedReply[];
  readonly session?: string;
  readonly submitter?: string;
  readonly now?: Date;
}

export interface TestProject {
  submit(workflow: string, input: JsonObject, options?: SubmitOptions): Promise<TestTask>;
}

/** Checks a project as `deploy` would, and runs its workflows in memory. Its tasks share sessions and guards. */
export async function testProject({ dir = ".", tools = {}, env }: TestProjectOptions = {}): Promise<TestProject> {
  const text = await readText(join(dir, OPERATOR_FILE), "config_invalid");
  const operator = parseOperator(text, { ...standIns(text), ...env });
  const sources = await readWorkflows(dir);
  refuseErrors(sources, operator);

  const compiled = sources.map(compileWorkflow);
  const runs: { readonly run: MemoryRun; readonly script: Script }[] = [];
  const sessions = memorySessions();
  const readUsage = usageOf(() => runs.map(({ run }) => run.task));
  const ports = {
    workflows: fixedWorkflows(compiled),
    tools: operator.tools,
    invoke: scriptedTools(tools),
    sessions,
    readUsage,
  };

  return {
    async submit(name, input, { replies = [], now = new Date(), ...caller } = {}) {
      const workflow = compiled.find((candidate) => candidate.name === name);
      if (!workflow) throw new Fault("workflow_not_found", `The project has no workflow named ${name}.`);
      const script: Script = { replies: [...replies], prompts: [] };
      const steps = createSteps({ ...ports, models: scriptedModels(script) });
      const run = runInMemory(steps, acceptanceOf(workflow, input, caller), {
        id: randomUUID(),
        acceptedAt: now.getTime(),
      });
      runs.push({ run, script });
      sessions.add(run);
      const { end } = await run.settle();
      // As at the gateway, a chat's answer gives the task that asked. That one needs the replies now.
      const answered = runs.find((earlier) => earlier.run.task.id === end?.successor);
      answered?.script.replies.splice(0, Infinity, ...replies);
      return settled(answered?.run ?? run, workflow, answered?.script ?? script);
    },
  };
}
