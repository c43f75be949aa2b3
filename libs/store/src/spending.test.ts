import { freshDatabase } from "@plancommit/testkit/servers";
import { afterAll, expect, test } from "vitest";
import { connect } from "./database.ts";
import { migrate } from "./migrate.ts";
import { createLedger } from "./spending.ts";

const url = await freshDatabase();
await migrate(url);
const database = connect(url);
afterAll(database.close);

const ledger = createLedger(database);
const holdOf = (workflow, lastsMs = 600_000) => ({
  workflow,
  day: "2026-03-05",
  estimate: { tokens: 100, cost: 0.5 },
  lastsMs,
});

test.each([
  ["tokens", { tokens: 1000, cost: Number.POSITIVE_INFINITY }],
  ["cost", { tokens: Number.POSITIVE_INFINITY, cost: 5 }],
])("of fifty racing calls, only those that fit the %s are let through", async (name, limit) => {
  const hold = holdOf(name);

  const answers = await Promise.all(Array.from({ length: 50 }, () => ledger.reserve(hold, limit)));

  expect(answers.toSorted()).toStrictEqual([...Array(40).fill("contended"), ...Array(10).fill("held")]);
  await ledger.settle(hold, { tokens: 0, cost: 0 });
  expect(await ledger.reserve(hold, limit)).toBe("held");
  await ledger.settle(hold, { tokens: 1000, cost: 5 });
  expect(await ledger.reserve(hold, limit)).toBe("spent");
  expect(await ledger.reserve({ ...hold, day: "2026-03-06" }, limit)).toBe("held");
});

test("the hold of a worker that died lapses", async () => {
  const limit = { tokens: 100, cost: 100 };
  await ledger.reserve(holdOf("lapsing", -1000), limit);

  expect(await ledger.reserve(holdOf("lapsing"), limit)).toBe("held");
  expect(await ledger.reserve(holdOf("lapsing"), limit)).toBe("contended");
});
