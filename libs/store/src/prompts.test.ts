import { freshDatabase } from "@plancommit/testkit/servers";
import { afterAll, expect, test } from "vitest";
import { connect } from "./database.ts";
import { migrate } from "./migrate.ts";
import { createPrompts } from "./prompts.ts";

const url = await freshDatabase();
await migrate(url);
const database = connect(url);
afterAll(database.close);

test("replicas keep a text once, whatever it holds", async () => {
  const text = "Plan \u0000 \ud83d 好";

  const digests = await Promise.all([createPrompts(database).keep(text), createPrompts(database).keep(text)]);

  expect(digests[0]).toBe(digests[1]);
  expect(await createPrompts(database).read([...digests, "missing"])).toStrictEqual(new Map([[digests[0], text]]));
});
