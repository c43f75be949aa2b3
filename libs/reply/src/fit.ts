import { isDeepStrictEqual } from "node:util";
import { Broken } from "./cursor.ts";
import { exactNumber } from "./exact-number.ts";
import { findLabel, fitScalar, fold, type Setting } from "./fit-scalar.ts";
import { Digits, Fields, MAX_DEPTH, readWhole, type Written } from "./read-value.ts";
import { ANY, cached, type JsonSchema, pointer, type Shape } from "./shape.ts";
import { isValid, type Problem } from "./validate.ts";

export interface Fitting {
  readonly root: JsonSchema;
  readonly repairs: Set<string>;
  /** Only what validation could not see in the result. A value that does not fit is left for it to report. */
  readonly problems: Problem[];
}

interface Spot extends Setting {
  readonly path: string;
  readonly depth: number;
}

/** Keys in which a model talks about its answer. Any other unknown key may carry meaning, so it is not dropped. */
export const COMMENTARY = /^(?:\$schema|reasoning|thoughts?|thinking|explanation|rationale|analysis|justification)$/i;

const TOP: Spot = { path: "", key: "", currency: undefined, depth: 0 };
const SEVERAL = /[,;|\n，；、&/]| (?:and|or) |[和及与或]|\d\s+\S*\d|^\s*(?:none|null|nil|n\/a|all|无|没有|全部)?$/i;
const keyIndexes = new WeakMap<Shape, Map<string, string | undefined>>();
const tagLabels = new WeakMap<object, unknown[]>();

/** Turns a written value into one of the given shape, wherever there is only one way to. */
export function fit(written: Written, shape: Shape, fitting: Fitting, spot: Spot = TOP): unknown {
  if (written === null) return null;
  if (spot.depth > 2 * MAX_DEPTH) return refuse(fitting, spot.path, "is nested too deeply", "invalid");
  if (shape.branches.length > 0) return fitUnion(written, shape, fitting, spot);
  const reshaped = reshape(written, shape, fitting);
  if (reshaped) {
    fitting.repairs.add(`${spot.path || "/"}: ${reshaped.repair}`);
    return fit(reshaped.value, shape, fitting, { ...spot, depth: spot.depth + 1 });
  }
  if (written instanceof Fields) return fitFields(written, shape, fitting, spot);
  if (!Array.isArray(written)) return fitLeaf(written, shape, fitting, spot);
  const at = (index: number) => ({ ...spot, path: pointer(spot.path, index), depth: spot.depth + 1 });
  return written.map((item, index) => fit(item, shape.items ?? ANY, fitting, at(index)));
}

/** The field that a key names: exactly, by an alias, or but for case and separators. */
export function findKey(key: string, shape: Shape): string | undefined {
  if (shape.properties.has(key)) return key;
  if (shape.properties.size === 0) return undefined;
  const byFold = cached(keyIndexes, shape, () => {
    const index = new Map<string, string | undefined>();
    for (const [name, { aliases }] of shape.properties) {
      for (const spelling of new Set([name, ...aliases].map(foldKey)))
        index.set(spelling, index.has(spelling) ? undefined : name);
    }
    return index;
  });
  return byFold.get(foldKey(key));
}

function foldKey(key: string): string {
  return fold(key.replaceAll("\\_", "_"));
}

/** Whether a field is a piece of the schema that the model copied in among its values. */
function isSchemaKeyword(key: string, value: Written): boolean {
  if (key === "type")
    return typeof value === "string" && /^(?:text|string|number|integer|boolean|object|array)$/.test(value);
  return Array.isArray(value) ? key === "required" || key === "enum" : key === "additionalProperties";
}

function allows({ types }: Shape, type: string): boolean {
  return types.length === 0 || types.includes(type);
}

/** Adds or removes one level of packaging. */
function reshape(written: Written, shape: Shape, { repairs }: Fitting): { value: Written; repair: string } | undefined {
  if (Array.isArray(written)) {
    const [only] = written;
    const single = only !== undefined && written.length === 1 && !allows(shape, "array");
    return single ? { value: only, repair: "took the only item of a list" } : undefined;
  }
  if (written instanceof Fields) {
    if (allows(shape, "object")) return undefined;
    const [only, second] = written.entries.filter(([key, value]) => !isSchemaKeyword(key, value));
    if (only && !second && /^(?:text|value|content|items)$/i.test(only[0]))
      return { value: only[1], repair: `unwrapped "${only[0]}"` };
  } else if (typeof written === "string") {
    if (allows(shape, "string")) return undefined;
    if (/^\s*[[{"]/.test(written)) {
      const value = readWhole(written, repairs);
      return value instanceof Broken ? undefined : { value, repair: "decoded JSON that was sent as a string" };
    }
    if (SEVERAL.test(written.slice(0, 1000)) || written.length > 1000) return undefined;
  } else if (allows(shape, typeof written === "boolean" ? "boolean" : "number") || allows(shape, "integer"))
    return undefined;
  return shape.types.includes("array") ? { value: [written], repair: "put a single value in a list" } : undefined;
}

function fitLeaf(written: string | boolean | Digits, shape: Shape, fitting: Fitting, spot: Spot): unknown {
  const text = written instanceof Digits ? written.text : String(written);
  const repaired = (value: unknown) => {
    if (value !== written) fitting.repairs.add(`${spot.path || "/"}: respelled to fit the schema`);
    return value;
  };
  if (typeof written === "boolean" || shape.values?.includes(written)) return written;
  if (typeof written === "string") return repaired(fitScalar(text, shape, spot) ?? written);

  // An id that is written like 2.026e17 has already lost digits.
  const rounded = /e/i.test(text) && !allows(shape, "number") && Math.abs(Number(text)) > Number.MAX_SAFE_INTEGER;
  if (rounded) return refuse(fitting, spot.path, "must be written with all of its digits", "invalid") ?? text;
  const number = /^[-+]?0\d/.test(text) ? undefined : exactNumber(text);
  const numeric = allows(shape, "number") || allows(shape, "integer");
  if (numeric && number !== undefined && (shape.values?.includes(number) ?? true)) return number;
  const other = numeric && !shape.values ? undefined : fitScalar(text, shape, spot);
  if (other !== undefined || shape.types.includes("string")) return repaired(other ?? text);
  if (number === undefined) refuse(fitting, spot.path, "has digits that a number cannot hold exactly", "invalid");
  return number ?? text;
}

function fitFields({ entries }: Fields, shape: Shape, fitting: Fitting, spot: Spot): Record<string, unknown> {
  const fitted = new Map<string, unknown>();
  const currency = findCurrency(entries) ?? spot.currency;
  for (const [spelling, written] of entries) {
    const key = findKey(spelling, shape) ?? spelling;
    const path = pointer(spot.path, key);
    const field = shape.properties.get(key) ?? shape.others;
    if (!field && (written === null || COMMENTARY.test(key) || isSchemaKeyword(key, written))) {
      fitting.repairs.add(`${path}: dropped a key that the schema lacks`);
      continue;
    }
    const value = fit(written, field ?? ANY, fitting, { path, key, currency, depth: spot.depth + 1 });
    if (key !== spelling) fitting.repairs.add(`${path}: renamed from "${spelling}"`);
    if (fitted.has(key)) {
      if (isDeepStrictEqual(fitted.get(key), value)) fitting.repairs.add(`${path}: dropped a repeat`);
      else refuse(fitting, path, "is given twice, with different values", "ambiguous");
    }
    fitted.set(key, value);
  }
  settleNulls(fitted, shape, fitting, spot.path);
  return Object.fromEntries(fitted);
}

/** Null and absence both say "no value"; the schema decides which is written. */
function settleNulls(fitted: Map<string, unknown>, shape: Shape, { root, repairs }: Fitting, path: string): void {
  for (const [key, field] of shape.properties) {
    if (!shape.required.includes(key)) {
      if (fitted.get(key) !== null || isValid(null, root, field.source)) continue;
      fitted.delete(key);
      repairs.add(`${pointer(path, key)}: dropped null`);
    } else if (!fitted.has(key) && field.nullable) {
      fitted.set(key, null);
      repairs.add(`${pointer(path, key)}: read absence as null`);
    } else if ((fitted.get(key) ?? null) === null && !field.nullable && !field.others && field.properties.size === 0) {
      fitted.set(key, {});
      repairs.add(`${pointer(path, key)}: added an object that can only be empty`);
    }
  }
}

function findCurrency(entries: Fields["entries"]): string | undefined {
  const value = entries.find(([key]) => /currency|^ccy$|币种|货币/i.test(key))?.[1];
  return typeof value === "string" ? fold(value).toUpperCase() : undefined;
}

function fitUnion(written: Written, shape: Shape, fitting: Fitting, spot: Spot): unknown {
  const { tag, branches } = shape;
  if (tag) {
    const label =
      written instanceof Fields ? written.entries.find(([key]) => foldKey(key) === foldKey(tag.key))?.[1] : undefined;
    const labels = cached(tagLabels, tag, () => [...tag.branches.keys()]);
    const text = label instanceof Digits ? label.text : typeof label === "string" ? label : "";
    const branch = tag.branches.get(label) ?? tag.branches.get(findLabel(text, labels));
    if (branch) return fit(written, branch, fitting, spot);
    const reshaped = written instanceof Fields ? undefined : reshape(written, { ...ANY, types: ["object"] }, fitting);
    if (!reshaped) return fit(written, ANY, fitting, spot);
    fitting.repairs.add(`${spot.path || "/"}: ${reshaped.repair}`);
    return fit(reshaped.value, shape, fitting, { ...spot, depth: spot.depth + 1 });
  }
  // Each branch is tried at a cost in depth, which bounds the search in a recursive schema.
  const tries = branches.flatMap((branch) => {
    const trial: Fitting = { root: fitting.root, repairs: new Set(), problems: [] };
    const value = fit(written, branch, trial, { ...spot, depth: spot.depth + 24 });
    return trial.problems.length === 0 && isValid(value, fitting.root, branch.source) ? [{ value, ...trial }] : [];
  });
  const untouched = tries.find(({ repairs }) => repairs.size === 0);
  const best = untouched ?? tries[0];
  if (!best || (!untouched && tries.some(({ value }) => !isDeepStrictEqual(value, best.value))))
    return fit(written, ANY, fitting, spot);
  for (const repair of best.repairs) fitting.repairs.add(repair);
  return best.value;
}

function refuse({ problems }: Fitting, path: string, message: string, kind: Problem["kind"]): null {
  problems.push({ kind, path, message });
  return null;
}
