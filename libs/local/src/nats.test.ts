import { spawn } from "node:child_process";
import { once } from "node:events";
import { jetstreamManager } from "@nats-io/jetstream";
import { connect } from "@nats-io/transport-node";
import { freshFolder, freshNats, natsOptions } from "@plancommit/testkit/servers";
import { until } from "@plancommit/testkit/until";
import { expect, test } from "vitest";

async function withStreams(url, use) {
  const connection = await connect(natsOptions(url));
  return use((await jetstreamManager(connection)).streams).finally(() => connection.close());
}

const streamNames = (url) => withStreams(url, (streams) => streams.names().next());

test("keeps its streams through a crash, and loses them in a wipe", async () => {
  const nats = await freshNats();
  await withStreams(nats.url, (streams) => streams.add({ name: "orders" }));

  await nats.crash();
  await nats.start();
  const afterCrash = await streamNames(nats.url);
  await nats.wipe();

  expect([afterCrash, await streamNames(nats.url)]).toStrictEqual([["orders"], []]);
});

test("refuses a client without the token", async () => {
  const { port } = await freshNats();

  await expect(connect({ servers: `127.0.0.1:${port}` })).rejects.toThrow("Authorization Violation");
});

test("says why it could not start", async () => {
  const { port } = await freshNats();

  await expect(freshNats({ port })).rejects.toThrow("address already in use");
});

test("stops when its parent is killed", async () => {
  const script = `import { startNats } from "${new URL("nats.ts", import.meta.url)}";
    console.log((await startNats({ dir: process.argv[1] })).url);`;
  const parent = spawn(process.execPath, ["--import=tsx", "--input-type=module", "-e", script, await freshFolder()]);
  const [url] = await once(parent.stdout, "data");
  const connection = await connect({ ...natsOptions(String(url)), reconnect: false });

  parent.kill("SIGKILL");

  expect(await until(() => connection.isClosed())).toBe(true);
});
