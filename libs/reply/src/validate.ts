import type { ErrorObject, SchemaValidateFunction } from "ajv";
import { Ajv2020 } from "ajv/dist/2020.js";
import formats from "ajv-formats";
import { cached, isRecord, type JsonSchema, pointer, resolveRef, type Shape, shapeOf, valueAt } from "./shape.ts";

export interface Problem {
  readonly path: string;
  /** Completes a sentence that begins with the path. It never quotes a value, so it may be logged. */
  readonly message: string;
  readonly kind: "missing" | "invalid" | "ambiguous";
}

type Check = (value: unknown, part: unknown) => readonly Partial<ErrorObject>[];

const ONE_SCHEMA = new Set(
  "items additionalProperties not if then else contains propertyNames unevaluatedItems unevaluatedProperties".split(
    " ",
  ),
);
const SCHEMA_LISTS = new Set(["anyOf", "oneOf", "allOf", "prefixItems"]);
const SCHEMA_MAPS = new Set(["properties", "patternProperties", "dependentSchemas"]);
const LEFT_OUT = new Set(["$schema", "$id", "$defs", "definitions"]);
const MAX_LISTED = 30;

const quickChecks = new WeakMap<JsonSchema, Check>();
const fullChecks = new WeakMap<JsonSchema, Check>();

export function isValid(value: unknown, root: JsonSchema, part: object = root): boolean {
  return cached(quickChecks, root, createQuickCheck)(value, part).length === 0;
}

/** Listing every problem takes time that grows with their square, so a long reply is told only of its first. */
export function findProblems(value: unknown, root: JsonSchema, every: boolean): Problem[] {
  const check = every ? cached(fullChecks, root, createFullCheck) : cached(quickChecks, root, createQuickCheck);
  const errors = check(value, root);
  const telling = errors.filter(({ keyword, params }) => keyword !== "anyOf" && params?.type !== "null");
  return (telling.length > 0 ? telling : errors).map((error) => describe(error, value));
}

const createQuickCheck = (root: JsonSchema) => createCheck(root, false);
const createFullCheck = (root: JsonSchema) => createCheck(root, true);

/** A tagged union's branches are compiled on first use, so a plan costs the same with five intents or five hundred. */
function createCheck(root: JsonSchema, allErrors: boolean): Check {
  const options = { strict: false, logger: false, meta: false, validateSchema: false, ownProperties: true } as const;
  const ajv = formats.default(new Ajv2020({ ...options, allErrors, multipleOfPrecision: 8 }));
  const ids = new Map<unknown, string>();

  const register = (part: unknown): string => {
    const known = ids.get(part);
    if (known) return known;
    const id = `part${ids.size}`;
    ids.set(part, id);
    ajv.addSchema({ allOf: [rewrite(part, root, register)] }, id);
    return id;
  };
  const check: Check = (value, part) => {
    const validate = ajv.getSchema(register(part));
    if (!validate) throw new Error("A registered schema is missing");
    return validate(value) ? [] : (validate.errors ?? []);
  };
  const validate: SchemaValidateFunction = (union: () => Shape, data, _, context) => {
    const errors = checkUnion(data, union(), check);
    validate.errors = errors.map((error) => ({
      ...error,
      instancePath: `${context?.instancePath}${error.instancePath}`,
    }));
    return errors.length === 0;
  };
  ajv.addKeyword({ keyword: "taggedUnion", validate });
  return check;
}

function checkUnion(data: unknown, { tag, nullable }: Shape, check: Check): ReturnType<Check> {
  if (!tag || (data === null && nullable)) return [];
  if (!isRecord(data)) return [{ keyword: "type", instancePath: "", message: "must be object" }];
  const branch = tag.branches.get(data[tag.key]);
  if (branch) return check(data, branch.source);
  const params = { allowedValues: [...tag.branches.keys()] };
  return [{ keyword: "enum", instancePath: pointer("", tag.key), params }];
}

function rewrite(part: unknown, root: JsonSchema, register: (part: unknown) => string): unknown {
  if (!isRecord(part)) return part;
  const inner = (schema: unknown) => rewrite(schema, root, register);
  const shape = shapeOf(root, part);
  const entries = Object.entries(part).flatMap(([key, value]): [string, unknown][] => {
    if (LEFT_OUT.has(key)) return [];
    if (key === "$ref") return [[key, register(resolveRef(root, String(value)))]];
    // The shape goes in a function so that Ajv does not search it for ids.
    if (key === (part.anyOf ? "anyOf" : "oneOf") && shape.tag) return [["taggedUnion", () => shape]];
    if (SCHEMA_LISTS.has(key) && Array.isArray(value)) return [[key, value.map(inner)]];
    if (!SCHEMA_MAPS.has(key)) return [[key, ONE_SCHEMA.has(key) ? inner(value) : value]];
    return [[key, Object.fromEntries(Object.entries(Object(value)).map(([name, schema]) => [name, inner(schema)]))]];
  });
  return Object.fromEntries(entries);
}

function describe(error: Partial<ErrorObject>, value: unknown): Problem {
  const { keyword, instancePath: path = "", params = {}, message = "is invalid" } = error;
  if (keyword === "required")
    return { kind: "missing", path: pointer(path, params.missingProperty), message: "is required" };
  if ((valueAt(value, path) ?? null) === null) return { kind: "missing", path, message: "is required" };
  if (keyword === "additionalProperties") {
    return {
      kind: "invalid",
      path: pointer(path, params.additionalProperty.slice(0, 60)),
      message: "is not a known key",
    };
  }
  if (keyword === "format" && params.format === "date") {
    return { kind: "invalid", path, message: "must be a real day, written as YYYY-MM-DD" };
  }
  const allowed: unknown[] | undefined = keyword === "const" ? [params.allowedValue] : params.allowedValues;
  if (!allowed) return { kind: "invalid", path, message };
  const listed =
    allowed.length > MAX_LISTED ? "the listed values" : allowed.map((value) => JSON.stringify(value)).join(", ");
  return { kind: "invalid", path, message: `must be exactly one of ${listed}` };
}
