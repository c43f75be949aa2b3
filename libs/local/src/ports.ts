import { randomInt } from "node:crypto";
import { createSocket } from "node:dgram";
import { once } from "node:events";
import { createServer } from "node:net";

export const LOOPBACK = "127.0.0.1";

// Below the range that systems give to outgoing connections, so none takes the port while its server restarts.
const FIRST_PORT = 20_000;
const LAST_PORT = 32_000;
const ATTEMPTS = 200;

/** A free TCP port on loopback, which no other call, in any process, gives out while this process lives. */
export async function freePort(): Promise<number> {
  for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
    const port = randomInt(FIRST_PORT, LAST_PORT);
    if (await reserve(port)) return port;
  }
  throw new Error(`No port between ${FIRST_PORT} and ${LAST_PORT} is free on ${LOOPBACK}.`);
}

/** The UDP port of the same number is the lock: it leaves TCP free, and the system releases it with the process. */
async function reserve(port: number): Promise<boolean> {
  const lock = createSocket("udp4").unref();
  try {
    await once(lock.bind({ port, address: LOOPBACK, exclusive: true }), "listening");
    const probe = createServer();
    await once(probe.listen(port, LOOPBACK), "listening");
    await once(probe.close(), "close");
    return true;
  } catch (error) {
    lock.close();
    if (error instanceof Error && "code" in error && error.code === "EADDRINUSE") return false;
    throw error;
  }
}
