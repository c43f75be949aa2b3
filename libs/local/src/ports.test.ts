import { expect, test } from "vitest";
import { freePort } from "./ports.ts";

test("never gives a port twice, even before anything listens on it", async () => {
  const ports = await Promise.all(Array.from({ length: 400 }, freePort));

  expect(new Set(ports).size).toBe(400);
});
