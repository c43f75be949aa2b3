import { type Checkpoint, readBlocks } from "@plancommit/store/audit/chain";
import type { Queryable } from "@plancommit/store/database";
import { isSignedBy } from "./keys.ts";
import { blockHash, signedText } from "./seal.ts";
import type { VerifyOptions } from "./verify.ts";

/** Checks each block's link and signature, and that the chain holds every checkpoint. It returns the count of blocks. */
export async function verifyChain(
  snapshot: Queryable,
  { publicKeys, checkpoints }: VerifyOptions,
  found: (problem: string) => void,
): Promise<number> {
  const strangers = new Set<string>();
  function checkSignature(what: string, head: Checkpoint): void {
    if (publicKeys.includes(head.key)) {
      if (!isSignedBy(head.key, signedText(head), head.signature)) found(`${what} has a false signature.`);
    } else if (!strangers.has(head.key)) {
      strangers.add(head.key);
      found(`${what} is signed by the key ${head.key}. If that is one of yours, add it to audit.trusted_keys.`);
    }
  }

  const ahead = checkpoints.toSorted((left, right) => right.block - left.block);
  let last: Checkpoint | undefined;
  let count = 0;
  for await (const block of readBlocks(snapshot)) {
    const number = (last?.block ?? 0) + 1;
    if (block.block !== number) found(`Block ${number} is missing: the chain goes on at ${block.block}.`);
    else if (block.hash !== blockHash(last?.hash, block.seals)) found(`Block ${number} does not match its hash.`);
    checkSignature(`Block ${block.block}`, block);
    for (let kept = ahead.at(-1); kept && kept.block <= block.block; kept = ahead.at(-1)) {
      if (ahead.pop()?.hash !== block.hash) found(`Block ${kept.block} is not the one that a kept checkpoint names.`);
    }
    last = block;
    count++;
  }
  const [furthest] = ahead;
  if (furthest) {
    checkSignature(`The checkpoint of block ${furthest.block}`, furthest);
    found(
      `The chain was cut off: it ends at block ${last?.block ?? 0}, and a kept checkpoint names block ${furthest.block}.`,
    );
  }
  return count;
}
