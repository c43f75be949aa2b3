import { once } from "node:events";
import { createServer } from "node:http";
import { json } from "node:stream/consumers";
import { expect, onTestFinished, test } from "vitest";
import { createClient } from "./client.ts";

/** Gives each request the next of these answers. */
async function scripted(...answers) {
  const requests = [];
  const server = createServer(async (request, response) => {
    requests.push({ url: request.url, body: request.method === "POST" ? await json(request) : undefined });
    answers.shift()(response);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => server.close());
  return { requests, client: createClient({ url: `http://127.0.0.1:${server.address().port}/`, token: "t" }) };
}

const cut = (response) => response.destroy();
const answer =
  (type, body, status = 200) =>
  (response) =>
    response.writeHead(status, { "content-type": type }).end(body);

test("a submission whose answer is lost is sent again under the same key", async () => {
  const { client, requests } = await scripted(cut, answer("application/json", '{"id":"1"}'));

  expect(await client.submit({ workflow: "w", input: {} })).toEqual({ id: "1" });
  expect(requests[0].body.idempotency_key).toMatch(/.{16}/);
  expect(requests[1]).toEqual(requests[0]);
});

test("a command is not repeated, and text stays text in a path", async () => {
  const { client, requests } = await scripted(cut);

  await expect(client.cancelTask({ id: "a/b?$&" })).rejects.toMatchObject({
    name: "ApiError",
    status: 0,
    code: "gateway_unavailable",
  });
  expect(requests).toEqual([{ url: "/v1/tasks/a%2Fb%3F%24%26/cancel", body: {} }]);
});

test("a stream that is cut inside an event resumes after the last whole one", async () => {
  const { client, requests } = await scripted(
    answer("text/event-stream", 'data: {"seq":1}\n\ndata: {"se'),
    answer("text/event-stream", 'data: {"seq":2}\n\nevent: end\ndata: {}\n\n'),
  );

  const seen = [];
  for await (const { seq } of client.streamEvents({ id: "1" })) seen.push(seq);

  expect([seen, requests[1].url]).toEqual([[1, 2], "/v1/tasks/1/events?after=1"]);
});

test("a server that is not a gateway is named as such", async () => {
  const { client } = await scripted(answer("text/html", "<p>Welcome</p>"));

  await expect(client.getCaller()).rejects.toThrow("is not a gateway");
});
