// The four steps of the refund task. Every peer runs exactly these.
import OpenAI from "openai";
import { Pool } from "undici";
import { z } from "zod";
import { MOCK } from "./ports.mjs";

const openai = process.env.LEAN ? leanClient() : new OpenAI({ baseURL: `${MOCK}/v1`, apiKey: "unused" });
const tools = new Pool(MOCK);
const SYSTEM =
  "You are a support agent. Read the request and answer with JSON holding intent, params and confidence. ".repeat(15);
const Plan = z.object({
  actions: z.array(
    z.object({
      intent: z.literal("refund"),
      params: z.object({ order_id: z.string(), amount: z.number().positive() }),
    }),
  ),
  confidence: z.number().min(0).max(1),
});

// Bare undici, which costs less than PlanCommit's own client does.
function leanClient() {
  const pool = new Pool(MOCK);
  const request = { path: "/v1/chat/completions", method: "POST", headers: { "content-type": "application/json" } };
  const create = async (body) => (await pool.request({ ...request, body: JSON.stringify(body) })).body.json();
  return { chat: { completions: { create } } };
}

export async function plan(text) {
  const reply = await openai.chat.completions.create({
    model: "scripted",
    response_format: { type: "json_object" },
    messages: [
      { role: "system", content: SYSTEM },
      { role: "user", content: text },
    ],
  });
  const { actions, confidence } = Plan.parse(JSON.parse(reply.choices[0].message.content));
  return { ...actions[0], confidence };
}

export async function review(p) {
  return { approved: p.confidence >= 0.8 && p.params.amount <= 100 };
}

export async function tool(key, p) {
  const res = await tools.request({
    path: "/refund",
    method: "POST",
    body: JSON.stringify(p.params),
    headers: { "content-type": "application/json", "idempotency-key": key },
  });
  if (res.statusCode !== 200) throw new Error(`tool answered ${res.statusCode}: ${await res.body.text()}`);
  return res.body.json();
}

export async function commit(p, effect) {
  return `Refunded ${p.params.amount} for ${p.params.order_id} (${effect.refund_id})`;
}
