import { z } from "zod";

export const Phase = z.enum(["plan", "repair", "judge", "reply", "summary"]);
export type Phase = z.infer<typeof Phase>;

/** One way in which a reply or a tool's result differs from its contract. */
export const Drift = z.object({ kind: z.enum(["extra", "missing", "retyped", "renested"]), path: z.string() });
export type Drift = z.infer<typeof Drift>;

const Role = z.enum(["system", "user", "assistant"]);

/** Text that is the same for many tasks is stored once, and named here by its digest. */
const Message = z.union([z.object({ role: Role, content: z.string() }), z.object({ role: Role, ref: z.string() })]);

/** One attempt at a model, whole enough to be sent again. */
export const ModelCall = z.object({
  phase: Phase,
  /** The operator's name for the model. */
  model: z.string(),
  /** Which of the model's endpoints, if not the first. */
  endpoint: z.number().optional(),
  /** The model that was asked for, where this one stood in for it. */
  fallbackFor: z.string().optional(),
  messages: z.array(Message),
  /** The digest of the rest of the request: the provider's model, sampling and schema. */
  parameters: z.string(),
  reply: z.string().optional(),
  finishReason: z.string().optional(),
  error: z.object({ code: z.string(), reason: z.string() }).optional(),
  durationMs: z.number(),
  inputTokens: z.number().optional(),
  outputTokens: z.number().optional(),
  cost: z.number().optional(),
  variant: z.string().optional(),
  repairs: z.array(z.string()).optional(),
  drift: z.array(Drift).optional(),
  /** Earlier turns of the session that are neither in the prompt nor in its summary. */
  turnsLeftOut: z.number().optional(),
});
export type ModelCall = z.infer<typeof ModelCall>;
