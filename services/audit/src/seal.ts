import { hash } from "node:crypto";
import type { Block, Checkpoint, Seal } from "@plancommit/store/audit/chain";
import type { History } from "@plancommit/store/audit/histories";
import type { Signer } from "./keys.ts";

/** Covers a task's events from the first. Content enters by its salted digest, which is all that erasure leaves. */
export function sealOf({ id, events }: History): Seal {
  const covered = events.map(({ seq, type, version, service, at, spanId, salt, content, digest }) => {
    return [seq, type, version, service, at, spanId, content === null ? digest : hash("sha256", salt + content)];
  });
  return { id, seq: events.at(-1)?.seq ?? 0, digest: hash("sha256", JSON.stringify([id, covered])).slice(0, 32) };
}

/** Every block is signed, so that the signer never builds on a forgery that a later checkpoint would vouch for. */
export function nextBlock(last: Checkpoint | undefined, seals: readonly Seal[], at: number, signer: Signer): Block {
  const head = { block: (last?.block ?? 0) + 1, at, hash: blockHash(last?.hash, seals) };
  return { ...head, key: signer.key, signature: signer.sign(signedText(head)), seals };
}

export function blockHash(previous: string | undefined, seals: readonly Seal[]): string {
  const lines = seals.map(({ id, seq, digest }) => `${id} ${seq} ${digest}`);
  return hash("sha256", `${previous ?? ""}\n${lines.join("\n")}`, "base64url");
}

export function signedText(head: Pick<Checkpoint, "block" | "at" | "hash">): string {
  return `plancommit checkpoint ${head.block} ${head.at} ${head.hash}`;
}

export function sealedPart({ id, events }: History, seal: Seal | undefined): History {
  return { id, events: seal ? events.filter(({ seq }) => seq <= seal.seq) : [] };
}
