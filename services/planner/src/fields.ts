import { propertiesOf } from "@plancommit/workflow/json-schema";
import type { Fields } from "@plancommit/workflow/workflow";

export function fieldNames({ schema }: Fields): string[] {
  return Object.keys(propertiesOf(schema));
}
