// The model and the tool, in a process of their own. A request's words say how the model answers it.
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { json } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";

interface Completion {
  readonly stream?: boolean;
  readonly messages: readonly { readonly content: string }[];
}

const server = createServer({ keepAliveTimeout: 120_000 }, async (request, response) => {
  const body = (await json(request)) as Completion;
  if (request.url !== "/v1/chat/completions") return response.end('{"receipt":"r1"}');
  const said = body.messages.map(({ content }) => content).join("\n");
  const setting = (name: string) => Number(new RegExp(`${name}=([\\d.]+)`).exec(said)?.[1] ?? 0);
  if (setting("delay")) await sleep(setting("delay"));

  if (body.stream) {
    const event = (delta: object, finish_reason: string | null) =>
      `data: ${JSON.stringify({ choices: [{ index: 0, delta, finish_reason }] })}\n\n`;
    response.writeHead(200, { "content-type": "text/event-stream" });
    for (let count = 0; count < setting("words"); count++) response.write(event({ content: "word " }, null));
    return response.end(`${event({}, "stop")}data: [DONE]\n\n`);
  }
  const round = Math.max(0, ...Array.from(said.matchAll(/calls\[(\d+)\]\W/g), ([, index]) => Number(index) + 1));
  const params = { order_id: `A${round}`, amount: setting("amount") || 20 };
  const done = setting("rounds") ? round + 1 >= setting("rounds") : undefined;
  const content = JSON.stringify({
    analysis: "A refund.",
    actions: [{ intent: "refund", params }],
    alternatives: [],
    confidence: 0.95,
    done,
  });
  response.writeHead(200, { "content-type": "application/json" });
  return response.end(
    JSON.stringify({ choices: [{ index: 0, finish_reason: "stop", message: { role: "assistant", content } }] }),
  );
});

server.listen(0, "127.0.0.1", 8192, () => process.send?.((server.address() as AddressInfo).port));
process.on("disconnect", () => process.exit());
