// Scripted model and tool server. Runs in its own process.
import http from "node:http";
import { MOCK_PORT } from "./ports.mjs";

let state;
const reset = ({ modelMs = 0, toolMs = 0 } = {}) => {
  state = { modelMs, toolMs, modelCalls: 0, toolCalls: 0, keys: new Set() };
};
reset();

const server = http.createServer((req, res) => {
  const chunks = [];
  req.on("data", (c) => chunks.push(c));
  req.on("end", () => {
    const body = chunks.length ? JSON.parse(Buffer.concat(chunks)) : {};
    const send = (value, ms) => {
      const text = JSON.stringify(value);
      const go = () =>
        res.writeHead(200, { "content-type": "application/json", "content-length": Buffer.byteLength(text) }).end(text);
      ms ? setTimeout(go, ms) : go();
    };
    if (req.url === "/v1/chat/completions") {
      const order_id = /refund order ([\w-]+)/.exec(JSON.stringify(body.messages.at(-1).content))[1];
      const content = JSON.stringify({
        analysis: "A refund.",
        actions: [{ intent: "refund", params: { order_id, amount: 42.5 } }],
        alternatives: [],
        confidence: 0.95,
      });
      send(
        {
          id: `chatcmpl-${++state.modelCalls}`,
          object: "chat.completion",
          created: 0,
          model: body.model,
          choices: [{ index: 0, finish_reason: "stop", message: { role: "assistant", content } }],
          usage: { prompt_tokens: 400, completion_tokens: 30, total_tokens: 430 },
        },
        state.modelMs,
      );
    } else if (req.url === "/refund") {
      state.toolCalls++;
      state.keys.add(req.headers["idempotency-key"]);
      send({ refund_id: `re_${body.order_id}` }, state.toolMs);
    } else if (req.url === "/reset") {
      reset(body);
      send({});
    } else if (req.url === "/stats") {
      send({ modelCalls: state.modelCalls, toolCalls: state.toolCalls, keys: state.keys.size });
    } else res.writeHead(404).end();
  });
});
server.keepAliveTimeout = 120_000;
server.listen({ host: "127.0.0.1", port: MOCK_PORT, backlog: 2048 });
