import { readdir } from "node:fs/promises";
import { expect, test } from "vitest";
import { builtCommand, freshFolder } from "../../libs/testkit/src/servers.ts";
import { processesIn, run } from "../../services/cli/src/command.fixture.ts";
import { startShop } from "./shop.ts";

test("the demo commits one ticket, rejects one, has one approved, and leaves nothing behind", async () => {
  const temporary = await freshFolder();
  const args = ["--import", "tsx", "demo.ts", await builtCommand()];

  const { code, stdout, stderr } = await run(process.execPath, args, {
    cwd: import.meta.dirname,
    env: { TMPDIR: temporary, TSX_DISABLE_CACHE: "1", PLANCOMMIT_URL: "http://127.0.0.1:1" },
  });

  expect({ code, stderr }).toStrictEqual({ code: 0, stderr: "" });
  expect(stdout.match(/^(committed|rejected|awaiting_review)/gm).join(" ")).toBe(
    "committed rejected awaiting_review committed committed",
  );
  expect(stdout.match(/(?<=has paid: ).*/g)).toStrictEqual([
    "[]",
    '[{"order_id":"A23","amount":120,"receipt":"R1001"}]',
  ]);
  expect(stdout).toMatch(/review.voted +approve by terminal-reviewer/);
  expect(stdout).toMatch(/http:\/\/127.0.0.1:\d+\/#token=pc_/);
  expect(await processesIn(temporary)).toStrictEqual([]);
  expect((await readdir(temporary)).filter((name) => name.startsWith("plancommit"))).toStrictEqual([]);
});

test("the shop pays once for a key, and never more than the order", async () => {
  const shop = await startShop();
  const refund = async (key, amount) => {
    const headers = { "content-type": "application/json", "idempotency-key": key };
    const body = JSON.stringify({ order_id: "A17", amount });
    return (await fetch(`${shop.url}/refunds`, { method: "POST", headers, body })).status;
  };

  const statuses = [await refund("a", 30), await refund("a", 30), await refund("a", 5), await refund("b", 10.01)];

  await shop.stop();
  expect(statuses).toStrictEqual([200, 200, 422, 422]);
  expect(shop.refunds()).toStrictEqual([{ order_id: "A17", amount: 30, receipt: "R1001" }]);
});
