import { type Context, defaultOperators, Liquid, type Operators, toValue } from "liquidjs";
import { compareNumbers, isNumeric } from "../numbers.ts";
import { filtersFor } from "./filters.ts";
import { ESCAPES, type Format, print } from "./print.ts";

/** Characters written and list items made, in one rendering. */
export const MAX_SIZE = 32 * 1024 * 1024;
const FILE_TAGS = ["include", "render", "layout", "block"];
const ORDERINGS: Readonly<Record<string, (order: number) => boolean>> = {
  "==": (order) => order === 0,
  "!=": (order) => order !== 0,
  "<": (order) => order < 0,
  "<=": (order) => order <= 0,
  ">": (order) => order > 0,
  ">=": (order) => order >= 0,
};

const engines = new Map<string, Liquid>();

export function engineFor(format: Format, zone: string): Liquid {
  const key = `${format} ${zone}`;
  const engine = engines.get(key) ?? createEngine(format, zone);
  engines.set(key, engine);
  return engine;
}

function createEngine(format: Format, zone: string): Liquid {
  const engine = new Liquid({
    strictVariables: true,
    lenientIf: true,
    ownPropertyOnly: true,
    templates: {},
    locale: "en-US",
    timezoneOffset: zone,
    memoryLimit: MAX_SIZE,
    operators: exactOperators(),
    outputEscape(this: { context: Context }, value: unknown) {
      const text = ESCAPES[format](print(toValue(value), zone));
      this.context.memoryLimit.use(text.length);
      return text;
    },
  });
  for (const name of FILE_TAGS) delete engine.tags[name];
  for (const name of Object.keys(engine.filters)) delete engine.filters[name];
  Object.assign(engine.filters, filtersFor(format, zone));
  return engine;
}

/** Two ids beyond 2^53 are compared by their digits. */
function exactOperators(): Operators {
  const exact = Object.entries(ORDERINGS).map(([sign, holds]) => {
    const usual = defaultOperators[sign] as (left: unknown, right: unknown) => unknown;
    const operator = (left: unknown, right: unknown) =>
      isNumeric(left) && isNumeric(right) ? holds(compareNumbers(left, right)) : usual(left, right);
    return [sign, operator];
  });
  return { ...defaultOperators, ...Object.fromEntries(exact) };
}
