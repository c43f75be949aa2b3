import { posix } from "node:path";
import { isJsonObject, type Json, stringifyJson } from "@plancommit/task";
import { compileExpression } from "../cel/expression.ts";
import type { Text } from "../definition/wording.ts";
import type { WorkflowDefinition } from "../definition/workflow.ts";
import type { Format } from "../liquid/print.ts";
import { compileTemplate } from "../liquid/template.ts";
import type { Path, Problem } from "../problem.ts";
import { withoutFields } from "../quote.ts";
import type { Analysis, Read, Trail } from "../reads.ts";
import type { WorkflowSource } from "../source.ts";
import type { Expression, Expressions, Scope, Template } from "../workflow.ts";
import { plainText, type YamlFile } from "../yaml-file.ts";
import { mapValues } from "./fields.ts";

/** What is there when an expression or a template runs. */
export interface Sight {
  /** Without an intent, it is a queue's `urgent` or, with `migrating`, the session's `migrate`. */
  readonly intent?: string;
  readonly migrating?: boolean;
  readonly facts: readonly string[];
  readonly steps: readonly string[];
  /** The step with `each` whose item it sees. */
  readonly itemOf?: string | undefined;
  /** The step that it undoes. */
  readonly undoes?: string;
  /** Its result goes to a model: always, or as part of a conversation's history. */
  readonly toModel?: "always" | "history" | undefined;
}

/** One expression or template, as `check` and the contract need to know it. */
export interface Use {
  readonly language: "cel" | "liquid";
  readonly path: Path;
  readonly source: string;
  readonly sight: Sight;
  readonly reads: readonly Read[];
  /** The part of the scope that it passes on, if it does no more than that. */
  readonly trail?: Trail | undefined;
  /** Its value, if it is only a literal. */
  readonly constant?: Json | undefined;
  report(message: string, options?: { severity?: Problem["severity"]; line?: number | undefined }): void;
}

/** Compiles the pieces of one workflow, and notes each mistake and carries on. */
export interface Compiler {
  readonly definition: WorkflowDefinition;
  readonly file: YamlFile;
  readonly uses: readonly Use[];
  /** The side files that were asked for, whether or not they are there. */
  readonly sideFiles: ReadonlySet<string>;
  text(given: Text, path: Path): string;
  expression(given: Json, path: Path, sight: Sight): Expression;
  expressions(given: Readonly<Record<string, Json>> | undefined, path: Path, sight: Sight): Expressions;
  template(given: Text, path: Path, sight: Sight, format?: Format): Template;
}

export function createCompiler(source: WorkflowSource, file: YamlFile, definition: WorkflowDefinition): Compiler {
  const uses: Use[] = [];
  const sideFiles = new Set<string>();
  const hidden = Object.keys(definition.input).filter((name) => definition.input[name]?.hidden);

  function text(given: Text, path: Path): string {
    if (typeof given === "string") return given;
    sideFiles.add(given.file);
    const content = Object.hasOwn(source.files, given.file) ? source.files[given.file] : undefined;
    const rule = "It must be a file inside the project, and neither a dotfile nor the operator's.";
    if (content === undefined) file.report(path, `Cannot read "${given.file}". ${rule}`);
    return plainText(content ?? "").replace(/\n$/, "");
  }

  function note(use: Omit<Use, "report">, { mistakes }: Analysis, sideFile?: string) {
    const report: Use["report"] = (message, { severity = "error", line = 1 } = {}) => {
      if (sideFile === undefined) return file.report(use.path, message, { severity, line });
      file.problems.push({
        severity,
        file: posix.join(posix.dirname(source.file), sideFile),
        line,
        column: 1,
        message,
      });
    };
    for (const { message, line } of mistakes) report(message, { line });
    uses.push({ ...use, report });
    const readsItem = use.reads.some(({ trail }) => trail[0] === "item");
    return { source: use.source, steps: stepsRead(use.reads, use.sight), readsItem };
  }

  function expression(given: Json, path: Path, sight: Sight): Expression {
    if (typeof given === "string") {
      const compiled = compileExpression(given, definition.timezone);
      const { reads, trail, constant, evaluate } = compiled;
      return {
        ...note({ language: "cel", path, source: given.trim(), sight, reads, trail, constant }, compiled),
        evaluate,
      };
    }
    if (Array.isArray(given)) return listOf(given.map((item, index) => expression(item, [...path, index], sight)));
    if (isJsonObject(given)) return mapOf(expressions(given, path, sight));
    return { source: stringifyJson(given), steps: [], readsItem: false, evaluate: () => given };
  }

  function expressions(given: Readonly<Record<string, Json>> | undefined, path: Path, sight: Sight): Expressions {
    return mapValues(given ?? {}, (value, key) => expression(value, [...path, key], sight));
  }

  function template(given: Text, path: Path, sight: Sight, format: Format = "text"): Template {
    const written = text(given, path);
    const compiled = compileTemplate(written, format, definition.timezone);
    const use = { language: "liquid", path, source: written, sight, reads: compiled.reads } as const;
    const hides = sight.toModel === "always" && hidden.length > 0;
    const renderVisible = (scope: Scope) => compiled.render({ ...scope, input: withoutFields(scope.input, hidden) });
    return {
      ...note(use, compiled, typeof given === "string" ? undefined : given.file),
      render: hides ? renderVisible : compiled.render,
    };
  }

  return { definition, file, uses, sideFiles, text, expression, expressions, template };
}

function stepsRead(reads: readonly Read[], { steps }: Sight): string[] {
  const ids = reads.flatMap(({ trail: [root, id] }) => (root !== "steps" ? [] : typeof id === "string" ? [id] : steps));
  return [...new Set(ids)];
}

function listOf(items: readonly Expression[]): Expression {
  const source = `[${items.map((item) => item.source).join(", ")}]`;
  return combine(items, source, (scope) => items.map((item) => item.evaluate(scope)));
}

function mapOf(entries: Expressions): Expression {
  const members = Object.entries(entries).map(([key, { source }]) => `${JSON.stringify(key)}: ${source}`);
  const evaluate = (scope: Scope) => mapValues(entries, (entry) => entry.evaluate(scope));
  return combine(Object.values(entries), `{${members.join(", ")}}`, evaluate);
}

function combine(parts: readonly Expression[], source: string, evaluate: Expression["evaluate"]): Expression {
  const steps = [...new Set(parts.flatMap((part) => part.steps))];
  return { source, steps, readsItem: parts.some((part) => part.readsItem), evaluate };
}
