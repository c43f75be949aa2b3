import { Fault, messageOfError } from "@plancommit/task";
import { analyzeSync, Context, type Liquid, LiquidError, type Template, toValueSync, Value } from "liquidjs";
import { shorten } from "../cel/expression.ts";
import { suggest } from "../problem.ts";
import { type Analysis, isScopeName, type Read, SCOPE_NAMES } from "../reads.ts";
import type { Scope } from "../workflow.ts";
import { engineFor, MAX_SIZE } from "./engine.ts";
import type { Format } from "./print.ts";

export interface CompiledTemplate extends Analysis {
  render(scope: Scope): string;
}

type Mistake = Analysis["mistakes"][number];

/** Counted, not timed, so that a busy or paused process renders what an idle one does. */
const MAX_OPERATIONS = 1_000_000;
const LOOP_NAMES = ["forloop", "tablerowloop"];

export function compileTemplate(source: string, format: Format, zone: string): CompiledTemplate {
  const engine = engineFor(format, zone);
  try {
    const parts = engine.parse(source);
    const reads = readsOf(parts);
    return {
      render: (scope) => render(engine, parts, scope, format),
      reads: reads.filter(({ trail }) => isScopeName(trail[0])),
      mistakes: [...reads.flatMap(unknownName), ...parts.flatMap((part) => unknownFilters(part, engine))],
    };
  } catch (error) {
    const line = error instanceof LiquidError ? error.token.getPosition()[0] : undefined;
    return { render: () => "", reads: [], mistakes: [{ message: `Invalid template: ${causeOf(error)}.`, line }] };
  }
}

function render(engine: Liquid, parts: Template[], scope: Scope, format: Format): string {
  let operations = 0;
  const check = () => {
    if (++operations > MAX_OPERATIONS) throw new Error(`it takes more than the limit of ${MAX_OPERATIONS} operations`);
  };
  const renderLimit = { check } as Context["renderLimit"];
  try {
    const context = new Context(scope, engine.options, { sync: true }, { liquid: engine, renderLimit });
    const text = String(toValueSync(engine.renderer.renderTemplates(parts, context)));
    if (text.length > MAX_SIZE) throw new Error(`the text is longer than the limit of ${MAX_SIZE} characters`);
    if (format === "json") assertJson(text);
    return text;
  } catch (error) {
    const where = error instanceof LiquidError ? `\`${shorten(error.token.getText())}\`` : "the template";
    throw new Fault("template_failed", `Cannot render ${where}: ${causeOf(error)}.`);
  }
}

function assertJson(text: string): void {
  try {
    JSON.parse(text);
  } catch {
    // The parser's own message would quote the text.
    throw new Error('the result is not JSON; write text as "{{ value }}" and anything else as {{ value | json }}');
  }
}

function causeOf(error: unknown): string {
  const message = messageOfError(error).replace(/, line:\d+, col:\d+$/, "");
  // The path may hold a key that came from a user.
  return message.startsWith("undefined variable") ? "the value is missing, and has no default" : shorten(message);
}

function readsOf(parts: Template[]): Read[] {
  return Object.values(analyzeSync(parts, { partials: false }).globals)
    .flat()
    .map(({ segments, location }) => ({
      trail: segments.map((segment) => (typeof segment === "object" ? null : segment)),
      line: location.row,
    }));
}

function unknownName({ trail: [name], line }: Read): Mistake[] {
  if (isScopeName(name) || LOOP_NAMES.includes(String(name))) return [];
  return [{ message: `Unknown name "${name ?? "[…]"}". ${suggest(String(name), SCOPE_NAMES)}`, line }];
}

/** Liquid's own strict mode would stop at the first, and suggest nothing. */
function unknownFilters(part: Template, engine: Liquid): Mistake[] {
  const known = Object.keys(engine.filters);
  const own = [...(part.arguments?.() ?? [])]
    .flatMap((argument) => (argument instanceof Value ? argument.filters : []))
    // The filter that escapes each output is named "[object Function]".
    .filter(({ name }) => !name.startsWith("[") && !known.includes(name))
    .map(({ name }) => ({
      message: `Unknown filter "${name}". ${suggest(name, known)}`,
      line: part.token.getPosition()[0],
    }));
  const children = part.children ? toValueSync(part.children(false, true)) : [];
  return [...own, ...children.flatMap((child) => unknownFilters(child, engine))];
}
