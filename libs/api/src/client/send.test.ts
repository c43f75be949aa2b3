import { expect, onTestFinished, test, vi } from "vitest";
import { ApiError } from "./api-error.ts";
import { backOff, send } from "./send.ts";

test("no try comes before Retry-After", async () => {
  vi.useFakeTimers({ now: 0 });
  onTestFinished(() => vi.useRealTimers());
  const full = new ApiError({ status: 429, code: "backlog_full", detail: "Full." }, { retryAfterMs: 1000 });

  const triedAt = Promise.all(Array.from({ length: 50 }, () => backOff(full, 0).then(() => Date.now())));
  await vi.runAllTimersAsync();

  expect((await triedAt).filter((at) => at < 1000)).toEqual([]);
});

test.each([".", ".."])("a name that a URL would lose, %s, is refused before anything is sent", async (session) => {
  const client = { url: "http://127.0.0.1", token: "t", fetch: vi.fn() };
  const route = { method: "POST", path: "/sessions/{session}/erase" };

  await expect(send(client, route, { session })).rejects.toThrow(`The session "${session}" cannot stand in a URL.`);
  expect(client.fetch).not.toHaveBeenCalled();
});
