/** A JSON Schema. It must not be changed after its first use, since what is derived from it is cached. */
export type JsonSchema = object;

/** What a schema says about structure, with references followed and "or null" folded in. */
export interface Shape {
  /** Empty when any type will do. */
  readonly types: readonly string[];
  readonly nullable: boolean;
  readonly values: readonly unknown[] | undefined;
  readonly properties: ReadonlyMap<string, Shape>;
  readonly required: readonly string[];
  /** The shape of keys that are not listed, or nothing if there may be none. */
  readonly others: Shape | undefined;
  readonly items: Shape | undefined;
  readonly aliases: readonly string[];
  readonly branches: readonly Shape[];
  /** Set when one key's value tells the branches apart. */
  readonly tag: { readonly key: string; readonly branches: ReadonlyMap<unknown, Shape> } | undefined;
  /** The keywords of this part and of those that it refers to. */
  readonly schema: Readonly<Record<string, unknown>>;
  /** The part of the document that this shape was read from. */
  readonly source: object;
}

type Draft = { -readonly [Key in keyof Shape]: Shape[Key] };

const shapes = new WeakMap<JsonSchema, Map<unknown, Shape>>();

/** The shape of a schema, or of a part of it. */
export function shapeOf(root: JsonSchema, part: unknown = root): Shape {
  return readShape(
    part,
    root,
    cached(shapes, root, () => new Map()),
  );
}

/** The shape that says nothing. */
export const ANY: Shape = blank({});
Object.assign(ANY, { others: ANY });

export function cached<Key extends object, Value>(
  cache: WeakMap<Key, Value>,
  key: Key,
  build: (key: Key) => Value,
): Value {
  let value = cache.get(key);
  if (value === undefined) {
    value = build(key);
    cache.set(key, value);
  }
  return value;
}

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

export function pointer(parent: string, key: string | number): string {
  return `${parent}/${String(key).replaceAll("~", "~0").replaceAll("/", "~1")}`;
}

export function valueAt(value: unknown, path: string): unknown {
  const keys = path.split("/").slice(1);
  return keys.reduce((parent, key) => Object(parent)[key.replaceAll("~1", "/").replaceAll("~0", "~")], value);
}

/** What a `$ref` within the document points to. */
export function resolveRef(root: JsonSchema, ref: string): unknown {
  const target = /^#(?:\/|$)/.test(ref) ? valueAt(root, decodeURIComponent(ref.slice(1))) : undefined;
  if (target === undefined) throw new Error(`The schema's $ref "${ref}" points to nothing within it`);
  return target;
}

function readShape(schema: unknown, root: JsonSchema, seen: Map<unknown, Shape>): Shape {
  if (!isRecord(schema)) return ANY;
  const known = seen.get(schema);
  if (known) return known;
  // The shape is registered before its parts are read, so that a recursive schema closes on itself.
  const shape = blank(schema);
  seen.set(schema, shape);
  const read = (part: unknown) => readShape(part, root, seen);

  const choices = listOf(schema.anyOf ?? schema.oneOf).map(read);
  const branches = choices.filter(({ types }) => types.length !== 1 || types[0] !== "null");
  const properties = new Map<string, Shape>();
  shape.properties = properties;
  shape.items = schema.items && !schema.prefixItems ? read(schema.items) : undefined;
  shape.others =
    schema.additionalProperties === false && !schema.patternProperties ? undefined : read(schema.additionalProperties);
  for (const [key, part] of Object.entries(Object(schema.properties))) properties.set(key, read(part));

  const bases = [...(typeof schema.$ref === "string" ? [resolveRef(root, schema.$ref)] : []), ...listOf(schema.allOf)];
  for (const base of [...bases.map(read), ...(branches.length === 1 ? branches : [])]) inherit(shape, base);
  if (branches.length > 1) Object.assign(shape, { branches, tag: findTag(branches) });
  shape.nullable ||= choices.some(({ nullable }) => nullable);
  return shape;
}

function blank(schema: Record<string, unknown>): Draft {
  const types = [schema.type ?? []].flat().map(String);
  const values = "const" in schema ? [schema.const] : Array.isArray(schema.enum) ? schema.enum : undefined;
  return {
    types,
    nullable: values ? values.includes(null) : types.includes("null"),
    values,
    properties: new Map(),
    required: listOf(schema.required).map(String),
    others: undefined,
    items: undefined,
    aliases: listOf(schema.aliases).map(String),
    branches: [],
    tag: undefined,
    schema,
    source: schema,
  };
}

function inherit(shape: Draft, base: Shape): void {
  if (shape.types.length === 0) Object.assign(shape, { types: base.types, nullable: base.nullable });
  // A base that is still being read fills its map later, so the map is shared where it can be.
  shape.properties = shape.properties.size ? new Map([...base.properties, ...shape.properties]) : base.properties;
  shape.required = [...shape.required, ...base.required];
  shape.aliases = [...shape.aliases, ...base.aliases];
  shape.values ??= base.values;
  shape.items ??= base.items;
  if (shape.others === ANY) shape.others = base.others;
  if (base.branches.length > 0) Object.assign(shape, { branches: base.branches, tag: base.tag });
  shape.schema = { ...base.schema, ...shape.schema };
}

function findTag(branches: readonly Shape[]): Shape["tag"] {
  for (const key of branches[0]?.required ?? []) {
    const labels = branches.map(
      (branch) => (branch.required.includes(key) && branch.properties.get(key)?.values) || [],
    );
    const byLabel = new Map(branches.flatMap((branch, at) => (labels[at] ?? []).map((label) => [label, branch])));
    if (labels.every(({ length }) => length > 0) && byLabel.size === labels.flat().length)
      return { key, branches: byLabel };
  }
  return undefined;
}

function listOf(value: unknown): unknown[] {
  return Array.isArray(value) ? value : [];
}
