import { expect, test } from "vitest";
import { createHorizon } from "./horizon.ts";

const follow = (states) => {
  const horizon = createHorizon();
  return states.map(([now, oldestAt, lastSeq, ackedSeq, outstanding]) =>
    horizon({ oldestAt, lastSeq, ackedSeq, outstanding }, now),
  );
};

test("stays at the oldest message of a backlog, and reaches the present when it is gone", () => {
  expect(
    follow([
      [100, 10, 50, 0, 50],
      [200, 20, 50, 25, 25],
      [300, undefined, 50, 50, 0],
    ]),
  ).toStrictEqual([10, 20, 300]);
});

test("passes a message that NATS has kept though it is done, on an idle queue and on a busy one", () => {
  expect(follow([[100, 10, 50, 50, 0]])).toStrictEqual([100]);
  expect(
    follow([
      [100, 10, 50, 45, 5],
      [200, 10, 60, 55, 5],
      [300, 10, 70, 65, 5],
    ]),
  ).toStrictEqual([10, 100, 200]);
});
