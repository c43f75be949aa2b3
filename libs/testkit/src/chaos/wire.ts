import { once } from "node:events";
import { type AddressInfo, connect, createServer, type Socket } from "node:net";

export type Wire = Awaited<ReturnType<typeof startWire>>;

// Postgres says that it is ready and in no transaction only once it has committed.
const IDLE_AGAIN = "Z\0\0\0\x05I";

/** Stands between the services and Postgres, to lose the answer to a commit, go silent or go away. */
export async function startWire(port: number) {
  const sockets = new Set<Socket>();
  let cutsWanted = 0;
  let frozen = false;
  let refusing = false;

  const server = createServer({ noDelay: true }, (client) => {
    if (refusing) return void client.destroy();
    const postgres = connect({ port, host: "127.0.0.1", noDelay: true });
    let appended = false;
    client.on("data", (data) => {
      appended ||= cutsWanted > 0 && data.includes("append\0");
      postgres.write(data);
    });
    postgres.on("data", (data) => {
      if (!appended || !data.includes(IDLE_AGAIN)) return void client.write(data);
      cutsWanted--;
      client.destroy();
    });
    for (const [socket, other] of [
      [client, postgres],
      [postgres, client],
    ] as const) {
      sockets.add(socket);
      if (frozen) socket.pause();
      socket.on("error", () => socket.destroy());
      socket.on("close", () => sockets.delete(socket) && other.end());
    }
  });
  await once(server.listen(0, "127.0.0.1"), "listening");

  return {
    port: (server.address() as AddressInfo).port,
    /** The next appends commit, and their connections are cut before they hear of it. */
    cutAfterCommits(count: number) {
      cutsWanted = count;
    },
    freeze(on: boolean) {
      frozen = on;
      for (const socket of sockets) socket[on ? "pause" : "resume"]();
    },
    refuse(on: boolean) {
      refusing = on;
      if (on) for (const socket of sockets) socket.destroy();
    },
    close() {
      server.close();
      for (const socket of sockets) socket.destroy();
    },
  };
}
