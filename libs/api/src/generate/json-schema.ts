import { z } from "zod";

/** The part of JSON Schema that the documents look into. */
export interface Schema {
  readonly $ref?: string;
  readonly type?: string | readonly string[];
  readonly format?: string;
  readonly description?: string;
  readonly enum?: readonly string[];
  readonly anyOf?: readonly Schema[];
  readonly items?: Schema;
  readonly properties?: Readonly<Record<string, Schema>>;
  readonly required?: readonly string[];
  readonly additionalProperties?: Schema | boolean;
}

/** Converts schemas together. Those with an id go into `named`, and are referred to as components. */
export function createComponents(): { convert(schema: z.ZodType): Schema; named: Record<string, Schema> } {
  const named: Record<string, Schema> = {};
  return {
    named,
    convert(schema) {
      const converted = z.toJSONSchema(z.object({ schema }), { io: "input", unrepresentable: "any" });
      const { properties, $defs } = JSON.parse(
        JSON.stringify(converted).replaceAll('"#/$defs/', '"#/components/schemas/'),
      );
      Object.assign(named, $defs);
      return properties.schema;
    },
  };
}
