import { isRecord, type JsonSchema, pointer, type Shape, shapeOf } from "./shape.ts";

export interface Drift {
  readonly kind: "extra" | "missing" | "retyped" | "renested";
  /** A JSON pointer with `*` for each array index. A re-nested value is named by where it should be. */
  readonly path: string;
}

interface Walk {
  /** The keys that lead to the value in hand. They become a path only when there is drift. */
  readonly trail: string[];
  readonly found: { kind: Drift["kind"]; trail: string[]; value: unknown; expected: Shape | undefined }[];
}

const MAX_DEPTH = 64;
const MAX_DRIFTS = 100;

/** How a value's structure differs from its schema, each difference once. Ranges, patterns and enums are not structure. */
export function compareShape(raw: unknown, jsonSchema: JsonSchema): Drift[] {
  const walk: Walk = { trail: [], found: [] };
  compare(raw, shapeOf(jsonSchema), walk);
  return walk.found.length === 0 ? [] : pairMoves(walk.found);
}

function compare(value: unknown, shape: Shape, walk: Walk): void {
  if (walk.trail.length > MAX_DEPTH || (value === null && shape.nullable)) return;
  if (shape.branches.length > 0) compareBranches(value, shape, walk);
  else if (!hasType(value, shape)) note(walk, wraps(value, shape) ? "renested" : "retyped");
  else if (isRecord(value)) compareFields(value, shape, walk);
  else if (Array.isArray(value) && shape.items) for (const item of value) descend("*", item, shape.items, walk);
}

function compareFields(value: Record<string, unknown>, shape: Shape, walk: Walk): void {
  for (const key in value) {
    const field = shape.properties.get(key);
    if (field) {
      if (value[key] !== null || shape.required.includes(key)) descend(key, value[key], field, walk);
    } else if (shape.others?.types.length) descend("*", value[key], shape.others, walk);
    // An object that lists no keys, or says that it takes others, is free-form.
    else if (!shape.others || (shape.properties.size > 0 && !shape.schema.additionalProperties))
      note(walk, "extra", key, value[key]);
  }
  for (const key of shape.required) {
    const field = shape.properties.get(key);
    if (!Object.hasOwn(value, key) && !field?.nullable) note(walk, "missing", key, undefined, field);
  }
}

function compareBranches(value: unknown, { tag, branches }: Shape, walk: Walk): void {
  const tagged = tag && isRecord(value) ? tag.branches.get(value[tag.key]) : undefined;
  if (tagged) compare(value, tagged, walk);
  else if (tag && isRecord(value)) {
    if (!Object.hasOwn(value, tag.key)) note(walk, "missing", tag.key);
  } else {
    const fitting = branches.filter((branch) => hasType(value, branch));
    // Trying several branches at every level of a recursive schema would take exponential time.
    const [only] = fitting;
    if (!only) note(walk, "retyped");
    else if (fitting.length === 1) compare(value, only, walk);
  }
}

function descend(key: string, value: unknown, shape: Shape, walk: Walk): void {
  walk.trail.push(key);
  compare(value, shape, walk);
  walk.trail.pop();
}

function note({ trail, found }: Walk, kind: Drift["kind"], key?: string, value?: unknown, expected?: Shape): void {
  if (found.length >= MAX_DRIFTS) return;
  const full = key === undefined ? [...trail] : [...trail, key];
  const same = (other: string[]) => other.length === full.length && other.every((step, at) => step === full[at]);
  if (!found.some((drift) => drift.kind === kind && same(drift.trail)))
    found.push({ kind, trail: full, value, expected });
}

function hasType(value: unknown, { types }: Shape): boolean {
  const type = value === null ? "null" : Array.isArray(value) ? "array" : typeof value;
  if (types.length === 0 || types.includes(type)) return true;
  if (type === "bigint") return types.includes("integer") || types.includes("number");
  return Number.isInteger(value) && types.includes("integer");
}

/** Whether the value is the expected one, a level too deep or too shallow. */
function wraps(value: unknown, shape: Shape): boolean {
  if (value === null) return false;
  const inner = typeof value === "object" ? Object.values(value) : [];
  return (inner.length === 1 && hasType(inner[0], shape)) || (shape.items !== undefined && hasType(value, shape.items));
}

/** A key that is missing here and turns up elsewhere has moved: that is one difference, not two. */
function pairMoves(found: Walk["found"]): Drift[] {
  const extras = found.filter(({ kind }) => kind === "extra");
  const moved = new Set<unknown>();
  for (const drift of found.filter(({ kind }) => kind === "missing")) {
    const key = drift.trail.at(-1) ?? "";
    const children = drift.expected?.properties;
    const places = extras.filter(
      ({ trail, value }) =>
        trail.at(-1) === key || (isRecord(value) && Object.hasOwn(value, key)) || children?.has(trail.at(-1) ?? ""),
    );
    for (const place of places) moved.add(place);
    if (places.length > 0) drift.kind = "renested";
  }
  return found
    .filter((drift) => !moved.has(drift))
    .map(({ kind, trail }) => ({ kind, path: trail.reduce<string>(pointer, "") }));
}
