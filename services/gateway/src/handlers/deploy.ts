import type { SourceProblem } from "@plancommit/api/problem";
import type { Release, Source } from "@plancommit/api/workflow";
import type { Deployment } from "@plancommit/store/workflows";
import { Fault } from "@plancommit/task";
import { checkWorkflow } from "@plancommit/workflow/check";
import { compileWorkflow } from "@plancommit/workflow/compile";
import { compareVersions } from "@plancommit/workflow/contract";
import { inFileOrder } from "@plancommit/workflow/problem";
import { type Caller, checkWorkflowRight, mayUseWorkflow } from "../access/rights.ts";
import type { Gateway, Handlers } from "../gateway.ts";
import { SourceFault } from "../problem.ts";
import { noSuchWorkflow } from "../submit.ts";

interface Candidate {
  readonly source: Source;
  readonly release: Release;
  /** What still uses a field that has been removed or retyped. */
  readonly problems: readonly SourceProblem[];
}

export function deployHandlers({ operator, versions }: Gateway): Handlers<"deploy" | "rollback" | "retire"> {
  async function compare(source: Source): Promise<Candidate> {
    const { name: workflow, version } = compileWorkflow(source);
    const [last] = await versions.history(workflow);
    const previous = last?.version;
    const unchanged = previous === version && last?.kind !== "retire";
    const found =
      previous && previous !== version ? compareVersions(await versions.source(previous), source) : undefined;
    const { changes = [], breaksInput = [], problems = [] } = found ?? {};
    return {
      source,
      problems,
      release: { workflow, version, previous, unchanged, changes, breaks_input: breaksInput },
    };
  }

  async function publish(candidates: readonly Candidate[], { name }: Caller, kind: Deployment["kind"]): Promise<void> {
    const changed = candidates.filter(({ release }) => !release.unchanged);
    if (changed.length > 0)
      await versions.deploy(
        changed.map(({ release, source }) => ({ ...release, source })),
        name,
        kind,
      );
  }

  return {
    async deploy({ sources, allow_breaking_input, dry_run }, { caller }) {
      const problems = sources.flatMap((source) => checkWorkflow(source, operator));
      // A removed field is also a mistake to the plain check, but the comparison says better what happened to it.
      const hasErrors = problems.some(({ severity }) => severity === "error");
      const comparable = await Promise.all(
        sources.map((source) => compare(source).catch(hasErrors ? unlessInvalid : undefined)),
      );
      const candidates = comparable.filter((candidate) => candidate !== undefined);
      const releases = candidates.map(({ release }) => release);
      for (const { workflow } of releases) checkWorkflowRight(caller, workflow);
      const broken = candidates.flatMap((candidate) => candidate.problems);
      const warnings = checkProblems([...broken, ...problems.filter((problem) => !broken.some(samePlaceAs(problem)))]);
      checkNames(releases);
      if (!allow_breaking_input) checkInput(releases);
      if (!dry_run) await publish(candidates, caller, "deploy");
      const isOther = (name: string) =>
        mayUseWorkflow(caller, name) && !releases.some(({ workflow }) => workflow === name);
      return { releases, warnings, others: [...(await versions.current()).keys()].filter(isOther) };
    },

    async retire({ workflow }, { caller }) {
      checkWorkflowRight(caller, workflow);
      const version = (await versions.current()).get(workflow);
      if (version === undefined) throw noSuchWorkflow(workflow);
      await versions.deploy(
        [{ workflow, version, source: await versions.source(version), changes: [] }],
        caller.name,
        "retire",
      );
      return {};
    },

    /** The earlier version agrees with itself, so only the operator's file and the callers' input can object. */
    async rollback({ workflow, version, allow_breaking_input }, { caller }) {
      checkWorkflowRight(caller, workflow);
      const source = await versions.source(chooseVersion(workflow, await versions.history(workflow), version));
      checkProblems(checkWorkflow(source, operator));
      const candidate = await compare(source);
      if (!allow_breaking_input) checkInput([candidate.release]);
      await publish([candidate], caller, "rollback");
      return candidate.release;
    },
  };
}

/** What does not compile has its problems from the plain check. */
function unlessInvalid(error: unknown): undefined {
  if (error instanceof Fault && error.code === "workflow_invalid") return undefined;
  throw error;
}

function samePlaceAs({ file, line, column }: SourceProblem): (other: SourceProblem) => boolean {
  return (other) => other.file === file && other.line === line && other.column === column;
}

/** Returns them, if they are only warnings. */
function checkProblems(found: readonly SourceProblem[]): SourceProblem[] {
  const problems = inFileOrder(found);
  if (problems.some(({ severity }) => severity === "error")) throw new SourceFault(problems);
  return problems;
}

function checkNames(releases: readonly Release[]): void {
  const twice = releases.map(({ workflow }) => workflow).find((name, index, names) => names.indexOf(name) !== index);
  if (twice) throw new Fault("workflow_invalid", `Two of the workflows are named ${twice}.`);
}

function checkInput(releases: readonly Release[]): void {
  const breaks = releases.flatMap(({ workflow, breaks_input }) => breaks_input.map((why) => `${workflow}: ${why}`));
  if (breaks.length === 0) return;
  const lines = ["Input that callers send today may no longer pass. To go on, set allow_breaking_input.", ...breaks];
  throw new Fault("deploy_stopped", lines.join("\n"));
}

function chooseVersion(workflow: string, history: readonly Deployment[], start: string | undefined): string {
  const known = [...new Set(history.map(({ version }) => version))];
  if (known.length === 0) throw noSuchWorkflow(workflow);
  const [chosen, another] =
    start === undefined ? known.slice(1, 2) : known.filter((version) => version.startsWith(start));
  if (another) throw new Fault("request_invalid", `Both ${chosen} and ${another} begin with ${start}.`);
  if (!chosen)
    throw new Fault("workflow_not_found", `${workflow} has no ${start ? `version ${start}` : "earlier version"}.`);
  return chosen;
}
