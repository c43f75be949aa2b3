import { hash } from "node:crypto";
import { Fault, sessionKeyOf, type Task } from "@plancommit/task";
import type { Variant, Workflow } from "@plancommit/workflow/workflow";

/** Picks by weight. A session keeps its variant on every replica, and across versions that leave the weights alone. */
export function variantOf({ name, planning: { variants } }: Workflow, task: Task): Variant {
  const [first] = variants;
  if (!first) throw new Fault("internal", `The workflow ${name} has no variant.`);
  if (variants.length === 1) return first;
  const share = hash("sha256", `${name}\n${sessionKeyOf(task) ?? task.id}`, "buffer").readUInt32BE() / 2 ** 32;
  let rest = share * variants.reduce((sum, { weight }) => sum + weight, 0);
  for (const variant of variants) {
    rest -= variant.weight;
    if (rest < 0) return variant;
  }
  return first;
}
