import { expect, test } from "vitest";
import { builtCommand, freshFolder } from "../servers.ts";
import { runChaos } from "./run.ts";

test("nothing is lost, doubled or out of order under each kind of fault", { timeout: 300_000 }, async () => {
  const options = {
    command: await builtCommand(),
    dir: await freshFolder(),
    seed: 1,
    tasks: 600,
    faults: 10,
    natsNodes: 1,
  };

  const { violations, statuses } = await runChaos(options);

  expect(violations).toStrictEqual([]);
  expect(statuses.committed + statuses.rejected + statuses.failed).toBe(600);
  expect(statuses.committed).toBeGreaterThan(500);
});
