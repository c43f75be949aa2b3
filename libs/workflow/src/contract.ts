import { Fault, isJsonObject, type Json, type JsonObject, sameJson } from "@plancommit/task";
import type { Use } from "./compile/compiler.ts";
import { type Draft, draftWorkflow } from "./compile/workflow.ts";
import { type FieldChange, fieldChanges, narrowings } from "./field-changes.ts";
import { formatProblems, inFileOrder, type Path, type Problem, pathText, startsWith } from "./problem.ts";
import { type Trail, trailText } from "./reads.ts";
import type { WorkflowSource } from "./source.ts";
import { plainText } from "./yaml-file.ts";

/** `detail` names types and keywords, and never quotes a prompt. */
export interface Change {
  readonly kind: "added" | "removed" | "retyped" | "changed";
  readonly path: string;
  readonly detail: string;
}

export interface Comparison {
  readonly changes: Change[];
  /** One for each rule, step or template that still uses a field which was removed or retyped. */
  readonly problems: Problem[];
  /** Why input that upstream callers send today may no longer pass. */
  readonly breaksInput: string[];
}

/** A set of fields: where it is declared, and the name under which it is read. */
interface Group {
  readonly path: Path;
  readonly root: string;
  readonly intent?: string;
  readonly before: JsonObject;
  readonly after: JsonObject;
}

/** The contract check between the deployed version of a workflow and its successor. */
export function compareVersions(previous: WorkflowSource, next: WorkflowSource): Comparison {
  const [before, after] = [draftOf(previous), draftOf(next)];
  const groups = groupsOf(before, after);
  const changes: Change[] = [];
  // Its other mistakes are for `checkWorkflow` to report.
  const earlier = after.file.problems.length;
  for (const group of groups) {
    for (const change of fieldChanges(group.before, group.after)) {
      changes.push({
        kind: change.kind,
        path: `${pathText(group.path)}.${trailText(change.trail)}`,
        detail: change.detail,
      });
      if (change.breaksReaders) reportUsers(before, after, group, change);
    }
  }
  const covered = new Set(groups.map(({ path }) => pathText(path)));
  return {
    changes: [
      ...changes,
      ...markChanges(before, after, groups),
      ...otherChanges(before.definition, after.definition, [], covered),
      ...otherChanges(sideFilesOf(previous), sideFilesOf(next), ["files"], covered),
    ],
    problems: inFileOrder(after.file.problems.slice(earlier)),
    breaksInput: narrowings(before.workflow.input.schema, after.workflow.input.schema, ["input"]),
  };
}

function draftOf(source: WorkflowSource): Draft {
  const { file, draft } = draftWorkflow(source);
  if (draft) return draft;
  throw new Fault("workflow_invalid", formatProblems(file.problems));
}

function groupsOf({ workflow: old }: Draft, { workflow: next }: Draft): Group[] {
  const params = [...next.intents.values()].flatMap(({ name, params: { schema: after } }) => {
    const before = old.intents.get(name)?.params.schema;
    return before ? { path: ["intents", name, "params"], root: "params", intent: name, before, after } : [];
  });
  return [
    { path: ["input"], root: "input", before: old.input.schema, after: next.input.schema },
    {
      path: ["session", "variables"],
      root: "session",
      before: old.session.variables.schema,
      after: next.session.variables.schema,
    },
    ...params,
  ];
}

function reportUsers(before: Draft, after: Draft, { root, intent }: Group, { kind, trail, detail }: FieldChange): void {
  const field = [root, ...trail];
  const reads = ({ sight, reads: all }: Use) =>
    !sight.migrating &&
    (intent === undefined || (sight.intent ?? intent) === intent) &&
    all.some((read) => touches(read.trail, field));
  const unchanged = (use: Use) =>
    before.uses.some((old) => old.sight.intent === use.sight.intent && old.source === use.source);
  for (const use of after.uses.filter(reads)) {
    if (kind === "removed") use.report(`This uses ${trailText(field)}, which was removed.`);
    else if (unchanged(use))
      use.report(`This uses ${trailText(field)}, which was retyped ${detail}, and was not changed with it.`);
  }
}

/** Any index into a list reads its items. */
function touches(read: Trail, field: Trail): boolean {
  return startsWith(
    read.map((key) => (typeof key === "number" ? null : key)),
    field,
  );
}

/** Our own keywords are not part of a field's schema, and losing one can matter more than a type. */
function markChanges(before: Draft, after: Draft, groups: readonly Group[]): Change[] {
  const fieldsAt = ({ definition }: Draft, path: Path) =>
    path.reduce<unknown>((value, key) => (isJsonObject(value) ? value[key] : undefined), definition);
  return groups.flatMap(({ path }) => {
    const [old, next] = [fieldsAt(before, path), fieldsAt(after, path)];
    if (!isJsonObject(old) || !isJsonObject(next)) return [];
    const has = (field: Json | undefined, mark: string) => isJsonObject(field) && field[mark] === true;
    return Object.keys(next).flatMap((name) =>
      ["hidden", "sensitive", "grounded", "reference"]
        .filter((mark) => Object.hasOwn(old, name) && has(old[name], mark) !== has(next[name], mark))
        .map((mark): Change => {
          return {
            kind: "changed",
            path: pathText([...path, name]),
            detail: `${has(next[name], mark) ? "now" : "no longer"} ${mark}`,
          };
        }),
    );
  });
}

function otherChanges(before: unknown, after: unknown, path: Path, covered: ReadonlySet<string>): Change[] {
  const place = pathText(path);
  if (covered.has(place) || sameJson(before, after)) return [];
  if (before === undefined) return [{ kind: "added", path: place, detail: "new" }];
  if (after === undefined) return [{ kind: "removed", path: place, detail: "gone" }];
  if (Array.isArray(before) && Array.isArray(after) && [...before, ...after].every(isJsonObject)) {
    const indexes = [...(before.length > after.length ? before : after).keys()];
    return indexes.flatMap((index) => otherChanges(before[index], after[index], [...path, index], covered));
  }
  if (isJsonObject(before) && isJsonObject(after)) {
    const keys = Object.keys({ ...before, ...after });
    return keys.flatMap((key) => otherChanges(before[key], after[key], [...path, key], covered));
  }
  const plain = [before, after].every((value) => typeof value === "number" || typeof value === "boolean");
  return [{ kind: "changed", path: place, detail: plain ? `from ${before} to ${after}` : "edited" }];
}

function sideFilesOf({ files }: WorkflowSource): JsonObject {
  return Object.fromEntries(Object.entries(files).map(([path, text]) => [path, plainText(text)]));
}
