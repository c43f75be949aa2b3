import { expect, test } from "vitest";
import { givingWayTo } from "./give-way.ts";

function tasksInASecond(otherQuietMs, tasksPerMessage) {
  let [now, taken] = [0, 0];
  const bulk = givingWayTo({ quietMs: () => otherQuietMs }, { room: () => 16, taken: () => taken }, () => now);
  for (; now < 1000; now += 5) taken += bulk.room() * tasksPerMessage;
  return taken;
}

test("beside other work, bulk tasks start at one rate, however many come in a message", () => {
  expect([tasksInASecond(0, 1), tasksInASecond(0, 8)]).toStrictEqual([160, 160]);
});

test("alone, they take all the room there is", () => {
  expect(tasksInASecond(5000, 8)).toBe(200 * 16 * 8);
});
