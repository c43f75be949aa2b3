import { randomBytes } from "node:crypto";
import { existsSync } from "node:fs";
import { mkdir, readFile, writeFile } from "node:fs/promises";
import { dirname } from "node:path";

/** The secret in a file that only its owner can read, made on first use. It is safe in a URL as it is. */
export async function keptSecret(path: string): Promise<string> {
  await mkdir(dirname(path), { recursive: true, mode: 0o700 });
  if (!existsSync(path)) await writeFile(path, randomBytes(24).toString("hex"), { mode: 0o600, flag: "wx" });
  return (await readFile(path, "utf8")).trim();
}
