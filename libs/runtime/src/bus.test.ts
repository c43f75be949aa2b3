import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { freshFolder, freshNats } from "@plancommit/testkit/servers";
import { expect, onTestFinished, test } from "vitest";
import { connectBus } from "./bus.ts";
import { createLog } from "./log.ts";
import { createPublisher } from "./publisher.ts";
import { workStream, workSubject } from "./streams.ts";

const [STREAM, SUBJECT] = [workStream("planner"), workSubject("planner")];

async function startBus(url) {
  const lines = [];
  const bus = await connectBus(url, createLog("warn", { write: (line) => lines.push(line) }));
  onTestFinished(() => bus.connection.close());
  return { bus, lines, info: () => bus.manager.streams.info(STREAM.name) };
}

test("a work queue that is missing is made in memory, and takes the message", async () => {
  const { bus, info } = await startBus((await freshNats()).url);
  await bus.publish(STREAM, SUBJECT, "[]");
  expect(await info()).toMatchObject({ config: { storage: "memory" }, state: { messages: 1 } });
});

test("a server that allows no streams in memory gets the queue on disk, and the log says so", async () => {
  const config = join(await freshFolder(), "nats.conf");
  const account = "jetstream: { max_memory: 0, max_file: 1GB }, users: [{ user: app, password: secret }]";
  await writeFile(config, `accounts { APP { ${account} } }\n`);
  const { port } = await freshNats({ args: ["-c", config] });
  const { bus, lines, info } = await startBus(`nats://app:secret@127.0.0.1:${port}`);
  await bus.publish(STREAM, SUBJECT, "[]");
  expect(await info()).toMatchObject({ config: { storage: "file" }, state: { messages: 1 } });
  expect(lines.join()).toContain("so it goes on disk");
});

test("a message counts as published only when a stream says that it has stored it", async () => {
  const { bus } = await startBus((await freshNats()).url);
  const publish = createPublisher(bus.connection, "_INBOX.test", 2000);
  await bus.ensure({ ...STREAM, max_msgs: 1 });
  bus.connection.subscribe("impostor", { callback: (_, message) => message.respond("{}") });
  bus.connection.subscribe("silent", { callback() {} });

  await publish(SUBJECT, "[]");
  await expect(publish(SUBJECT, "[]")).rejects.toThrow("maximum messages exceeded");
  await expect(publish("nobody", "[]")).rejects.toThrow("no stream takes the subject");
  await expect(publish("impostor", "[]")).rejects.toThrow("not a stream's");
  await expect(publish("silent", "[]")).rejects.toThrow("no acknowledgement came in time");
  const cut = expect(publish("silent", "[]")).rejects.toThrow("the connection is closed");
  await bus.connection.close();
  await cut;
});
