import { createPrivateKey, createPublicKey, generateKeyPairSync, randomUUID, sign, verify } from "node:crypto";
import { existsSync } from "node:fs";
import { link, mkdir, readFile, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import type { AuditSettings } from "@plancommit/workflow/operator/audit";

export interface Signer {
  /** The public key: 32 bytes in base64url. */
  readonly key: string;
  sign(text: string): string;
}

const KEY_FILE = "audit-key.pem";

/** The operator's key, or else the data directory's, which is created if it is not there. */
export async function loadSigner({ signing_key }: AuditSettings, dataDir: string): Promise<Signer> {
  const path = join(dataDir, KEY_FILE);
  if (signing_key === undefined && !existsSync(path)) await createKeyFile(dataDir, path);
  const pem = signing_key ?? (await readFile(path, "utf8"));
  const privateKey = createPrivateKey(pem);
  return { key: publicKeyOf(pem), sign: (text) => sign(null, Buffer.from(text), privateKey).toString("base64url") };
}

/** The keys that this installation vouches for. None comes from the database, where a forger could add their own. */
export async function trustedKeys({ signing_key, trusted_keys }: AuditSettings, dataDir: string): Promise<string[]> {
  const path = join(dataDir, KEY_FILE);
  const pems = [signing_key, existsSync(path) ? await readFile(path, "utf8") : undefined];
  return [...pems.filter((pem) => pem !== undefined).map(publicKeyOf), ...trusted_keys];
}

export function isSignedBy(key: string, text: string, signature: string): boolean {
  const publicKey = { key: { kty: "OKP", crv: "Ed25519", x: key }, format: "jwk" } as const;
  return verify(null, Buffer.from(text), publicKey, Buffer.from(signature, "base64url"));
}

function publicKeyOf(pem: string): string {
  return createPublicKey(pem).export({ format: "jwk" }).x ?? "";
}

/** Of replicas that share the directory and start together, one wins the link, and none reads half a key. */
async function createKeyFile(dataDir: string, path: string): Promise<void> {
  const pem = generateKeyPairSync("ed25519").privateKey.export({ type: "pkcs8", format: "pem" });
  const draft = `${path}.${randomUUID()}`;
  await mkdir(dataDir, { recursive: true, mode: 0o700 });
  await writeFile(draft, pem, { mode: 0o600, flush: true });
  try {
    await link(draft, path);
  } catch (error) {
    if (!existsSync(path)) throw error;
  } finally {
    await rm(draft);
  }
}
