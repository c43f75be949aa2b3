import { isJsonObject, type Json, type JsonObject, sameJson, stringifyJson } from "@plancommit/task";
import { propertiesOf, requiredOf, typesOf } from "./json-schema.ts";
import { type Trail, trailText } from "./reads.ts";

export interface FieldChange {
  readonly kind: "added" | "removed" | "retyped" | "changed";
  readonly trail: Trail;
  readonly detail: string;
  /** What reads the field may get a value that it was not written for, or none. */
  readonly breaksReaders: boolean;
}

const LOWER_BOUNDS = ["minimum", "exclusiveMinimum", "minLength", "minItems", "minProperties"];
const UPPER_BOUNDS = ["maximum", "exclusiveMaximum", "maxLength", "maxItems", "maxProperties"];
const OTHER_RULES = ["pattern", "format", "const", "multipleOf", "uniqueItems", "anyOf", "oneOf", "allOf", "not"];
const STRUCTURE = ["type", "properties", "items", "required"];

/** How the fields within a schema differ from one version to the next. */
export function fieldChanges(before: Json | undefined, after: Json | undefined, trail: Trail = []): FieldChange[] {
  if (!isJsonObject(before) || !isJsonObject(after)) return [];
  const [old, next] = [propertiesOf(before), propertiesOf(after)];
  const members = Object.keys({ ...old, ...next }).flatMap((key): FieldChange[] => {
    const inner = [...trail, key];
    const need = requiredOf(after).includes(key) ? "required" : "optional";
    if (!Object.hasOwn(old, key))
      return [{ kind: "added", trail: inner, detail: `${need} ${typeName(next[key])}`, breaksReaders: false }];
    if (!Object.hasOwn(next, key))
      return [{ kind: "removed", trail: inner, detail: `was ${typeName(old[key])}`, breaksReaders: true }];
    const changes = compareField(old[key], next[key], inner);
    if (requiredOf(before).includes(key) === (need === "required")) return changes;
    return [...changes, { kind: "changed", trail: inner, detail: `now ${need}`, breaksReaders: false }];
  });
  return [...members, ...compareField(before.items, after.items, [...trail, null])];
}

/** The ways in which a value that passed one schema may fail the next. Where it cannot tell, it says so too. */
export function narrowings(before: Json | undefined, after: Json | undefined, trail: Trail): string[] {
  if (!isJsonObject(after)) return [];
  const was = isJsonObject(before) ? before : {};
  const [old, next] = [propertiesOf(was), propertiesOf(after)];
  const name = (key: string) => trailText([...trail, key]);
  const open = (schema: JsonObject) => schema.additionalProperties !== false;
  const lost = Object.keys(old).filter((key) => !Object.hasOwn(next, key) && !open(after));
  return [
    ...tightenings(was, after).map((how) => `${trailText(trail)} ${how}.`),
    ...lost.map((key) => `${name(key)} is no longer accepted.`),
    ...requiredOf(after).flatMap((key) => (requiredOf(was).includes(key) ? [] : `${name(key)} is now required.`)),
    ...(open(was) && !open(after) ? [`${trailText(trail)} no longer accepts other keys.`] : []),
    ...Object.keys(next).flatMap((key) =>
      Object.hasOwn(old, key) ? narrowings(old[key], next[key], [...trail, key]) : [],
    ),
    ...(open(was) ? narrowings(was.additionalProperties, after.additionalProperties, [...trail, null]) : []),
    ...narrowings(was.items, after.items, [...trail, null]),
  ];
}

function compareField(before: Json | undefined, after: Json | undefined, trail: Trail): FieldChange[] {
  if (!isJsonObject(before) || !isJsonObject(after)) return [];
  if (typeName(before) !== typeName(after)) {
    const [old, next] = [typesOf(before), typesOf(after)];
    const compatible = old.length === 0 || (next.length > 0 && next.every((type) => old.includes(type)));
    const detail = `from ${typeName(before)} to ${typeName(after)}`;
    return [
      { kind: "retyped", trail, detail, breaksReaders: !compatible },
      ...(compatible ? fieldChanges(before, after, trail) : []),
    ];
  }
  const edited = Object.keys({ ...before, ...after }).filter(
    (key) => !STRUCTURE.includes(key) && !sameJson(before[key], after[key]),
  );
  const own = { kind: "changed", trail, detail: `its ${edited.join(", ")}`, breaksReaders: false } as const;
  return [...(edited.length > 0 ? [own] : []), ...fieldChanges(before, after, trail)];
}

function tightenings(before: JsonObject, after: JsonObject): string[] {
  const [old, next] = [declaredTypes(before), declaredTypes(after)];
  const kept = (type: string) => next.includes(type) || (type === "integer" && next.includes("number"));
  if (next.length > 0 && (old.length === 0 || !old.every(kept))) return [`must now be of type ${typeName(after)}`];
  const moved = (sign: number) => (key: string) =>
    after[key] !== undefined && (before[key] === undefined || sign * (Number(after[key]) - Number(before[key])) > 0);
  const stricter = [
    ...LOWER_BOUNDS.filter(moved(1)),
    ...UPPER_BOUNDS.filter(moved(-1)),
    ...OTHER_RULES.filter((key) => after[key] !== undefined && !sameJson(before[key], after[key])),
  ];
  const [allowed, was] = [after.enum, before.enum];
  if (Array.isArray(allowed) && !(Array.isArray(was) && was.every((value) => allowed.includes(value))))
    stricter.push("enum");
  return stricter.map((key) => `must now meet ${key} ${stringifyJson(after[key])}`);
}

function declaredTypes(schema: Json | undefined): string[] {
  return isJsonObject(schema) && schema.type !== undefined ? [schema.type].flat().map(String) : typesOf(schema);
}

function typeName(schema: Json | undefined): string {
  return declaredTypes(schema).toSorted().join(" or ") || "any";
}
