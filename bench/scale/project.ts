import { mkdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { stringify } from "yaml";

const range = (count: number) => Array.from({ length: count }, (_, index) => index);
const params = { order_id: { type: "string" }, amount: { type: "number" } };
const args = { order_id: "params.order_id", amount: "params.amount" };

/** The peers' refund, with as many further intents, steps, rounds or items as are asked for. */
export function workflow(name: string, { intents = 1, steps = 1, rounds = 0, items = 0 } = {}): object {
  const others = range(intents - 1).map((index) => [
    `other_${index}`,
    { description: `Request number ${index}.`, params, reply: "Done." },
  ]);
  const perItem = items > 0 && { each: `[${range(items)}]`, args: { ...args, line: "item" } };
  const refund = {
    description: "The customer wants money back for an order.",
    params,
    rules: [{ when: "params.amount <= 100", then: "approve" }],
    steps: range(steps).map((index) => ({ id: `pay${index}`, tool: "refund", args, ...perItem })),
    reply: perItem ? "Refunded." : "Refunded {{ params.amount }} ({{ steps.pay0.receipt }})",
  };
  return {
    name,
    input: { text: { type: "string" } },
    ...(rounds > 0 && { rounds: { max: rounds + 1 }, review: { allow_repeats: true } }),
    intents: { refund, ...Object.fromEntries(others) },
  };
}

export const WORKFLOWS = {
  refund: workflow("refund"),
  intents10: workflow("intents10", { intents: 10 }),
  intents100: workflow("intents100", { intents: 100 }),
  steps3: workflow("steps3", { steps: 3 }),
  steps30: workflow("steps30", { steps: 30 }),
  items10: workflow("items10", { items: 10 }),
  items100: workflow("items100", { items: 100 }),
  items1000: workflow("items1000", { items: 1000 }),
  rounds: workflow("rounds", { rounds: 30 }),
  poem: { name: "poem", input: { text: { type: "string" } }, direct: { prompt: "Write a poem." } },
};

export async function writeProject(dir: string, outsideUrl: string, workflows: object = WORKFLOWS): Promise<void> {
  const operator = {
    models: {
      default: {
        base_url: `${outsideUrl}/v1`,
        api_key: "unused",
        model: "scripted",
        concurrency: 4096,
        timeout: "60s",
      },
    },
    tools: { refund: { kind: "http", url: `${outsideUrl}/refund`, idempotent: true } },
  };
  await mkdir(join(dir, "workflows"), { recursive: true });
  await writeFile(join(dir, "plancommit.yaml"), stringify(operator));
  for (const [name, definition] of Object.entries(workflows)) {
    await writeFile(join(dir, "workflows", `${name}.yaml`), stringify(definition, { aliasDuplicateObjects: false }));
  }
}
