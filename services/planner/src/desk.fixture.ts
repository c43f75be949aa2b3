import { createModels } from "@plancommit/models/create-models";
import { memoryLedger, memoryPrompts } from "@plancommit/models/memory-ports";
import type { Models } from "@plancommit/models/models";
import type { Draft } from "@plancommit/task";
import { workflowFrom } from "@plancommit/workflow/compile";
import { ModelsSection } from "@plancommit/workflow/operator/models";
import type { Workflow } from "@plancommit/workflow/workflow";

export function deskSource(settings = ""): string {
  return `
name: desk
input:
  text: { type: string }
  customer: { type: string, hidden: true, optional: true }
${settings}
intents:
  refund:
    description: The customer wants money back.
    examples: ["Please refund 20 on order A17", "I want my money back", "Refund my order"]
    params:
      order_id: { type: string, pattern: "^A[0-9]+$", grounded: true }
      amount: { type: number, exclusiveMinimum: 0, grounded: true }
      currency: { type: string, enum: [EUR, USD], default: EUR, grounded: true }
    rules: [{ when: params.amount <= 7531, then: approve }]
    steps: [{ id: pay, tool: payments.refund, args: { order: params.order_id, amount: params.amount } }]
    reply: Refunded.
  track:
    description: The customer asks where a parcel is.
    examples: ["Where is my parcel?", "Track the delivery of A5"]
    params:
      order_id: { type: string, pattern: "^A[0-9]+$", grounded: true }
    steps:
      - id: find
        tool: orders.get
        args: { order: params.order_id, owner: input.customer.upperAscii() }
    reply: Found.
  forward:
    description: The customer wants a document sent on.
    params:
      body: { type: string, ${settings.includes("rounds") ? "reference" : "grounded"}: true }
    steps: [{ id: send, tool: mail.send, args: { body: params.body } }]
    reply: Sent.
  joke:
    description: The customer wants to hear a joke.
    direct: true
    reply: { prompt: Tell a joke. }
`;
}

/** A support desk for tests. `settings` are more top-level keys. */
export function desk(settings?: string): Workflow {
  return workflowFrom(deskSource(settings));
}

export function modelsFrom(section: object): Models {
  const models = ModelsSection.parse(section);
  return createModels({ models, replyBytes: 2 ** 20, prompts: memoryPrompts(), ledger: memoryLedger() });
}

/** What the reviewer appends to put a question in a chat. */
export function question(text: string, blocked?: string): Draft {
  const data = { verdict: "confirm", question: text, digest: "d1", yieldsTurn: true, blocked } as const;
  return { type: "plan.reviewed", data: { ...data, findings: [], calls: [] } };
}
