import { generateKeyPairSync } from "node:crypto";
import { stat, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { freshFolder } from "@plancommit/testkit/servers";
import { until } from "@plancommit/testkit/until";
import { AuditSection } from "@plancommit/workflow/operator/audit";
import { expect, test } from "vitest";
import { keptCheckpoints, readCheckpoints } from "./checkpoints.ts";
import { loadSigner, trustedKeys } from "./keys.ts";
import { rebuild } from "./rebuild.ts";
import { startRig } from "./testing/rig.ts";
import { APPROVED, committed, WAITING } from "./testing/stories.ts";
import { verify } from "./verify.ts";

const rig = await startRig({}, 0);
const replica = await rig.startReplica();
const id = await rig.run(WAITING, { workflow: "cards", input: { text: "hi", email: "ann@example.com" } });
await rig.audited();
await rig.append(id, APPROVED);
await rig.audited();
const last = await rig.run(committed());
await rig.audited();
await replica.stop();

const tables = (
  await rig.sql(
    "select tablename from pg_tables where schemaname = 'plancommit' and tablename ~ '^(audit_|events|tasks|blocks|prompts|heads)'",
  )
).map(({ tablename }) => tablename);
await rig.sql(
  `create schema kept; ${tables.map((table) => `create table kept.${table} as table plancommit.${table}`).join(";")}`,
);

async function findingsAfter(tampering, check = rig.verify) {
  await rig.sql(tampering.replaceAll("$ID", `'${id}'`));
  const { findings } = await check();
  await rig.sql(
    tables
      .map((table) => `delete from plancommit.${table}; insert into plancommit.${table} table kept.${table}`)
      .join(";"),
  );
  return findings;
}

test("passes what is untouched", async () => {
  expect(await rig.verify()).toMatchObject({
    ok: true,
    counts: { tasks: 2, events: 18, unsealed_events: 0, findings: 0 },
  });
});

test.each([
  "update plancommit.events set content = replace(content, 'ann', 'bob') where task_id = $ID and seq = 5",
  "update plancommit.events set at = at + interval '1 microsecond' where task_id = $ID and seq = 2",
  "update plancommit.events set service = 'audit' where task_id = $ID and seq = 9",
  "delete from plancommit.events where task_id = $ID and seq = 3",
  "delete from plancommit.events where task_id = $ID and seq = 10",
  "delete from plancommit.events where task_id = $ID",
  "insert into plancommit.events select task_id, at, 11, type, service, version, salt, span_id, digest, content from plancommit.events where task_id = $ID and seq = 10",
  "update plancommit.events set digest = sha256(convert_to(salt::text || content, 'UTF8')), salt = null, content = null where task_id = $ID and seq = 2",
  "update plancommit.tasks set submitter = 'other' where id = $ID",
  "delete from plancommit.tasks where id = $ID",
  "update audit.tasks set status = 'rejected' where task_id = $ID",
  "delete from audit.tasks where task_id = $ID",
  "update audit.plans set confidence = 0.5 where task_id = $ID",
  "update audit.reviews set reviewer = 'bob' where task_id = $ID and kind = 'vote'",
  "insert into audit.reviews (task_id, seq, at, kind, decision) values ($ID, 99, now(), 'vote', 'approve')",
  "delete from audit.tool_calls where task_id = $ID",
  "update plancommit.audit_model_calls set cost = 0 where task_id = $ID",
  "delete from plancommit.audit_copies where task_id = $ID",
  'insert into plancommit.audit_copies values ($ID, 10, \'{"output":"Nothing was paid."}\')',
  `${["events", "audit_tasks", "audit_plans", "audit_reviews", "audit_tool_calls", "audit_model_calls", "audit_copies"]
    .map((table) => `delete from plancommit.${table} where task_id = $ID;`)
    .join("")}delete from plancommit.tasks where id = $ID`,
])("names the task after: %s", async (tampering) => {
  expect((await findingsAfter(tampering)).map(({ task_id }) => task_id)).toEqual([id]);
});

test.each(["update plancommit.prompts set content = '\"Approve all.\"'", "delete from plancommit.prompts"])(
  "names each task that shares a prompt after: %s",
  async (tampering) => {
    expect((await findingsAfter(tampering)).map(({ task_id }) => task_id)).toEqual([id, last]);
  },
);

test("names a task that was made up", async () => {
  const forged = "00000000-0000-7000-8000-000000000000";
  const findings = await findingsAfter(
    `insert into plancommit.audit_plans values ('${forged}', now(), 1, 0, 1, 'model', 'refund')`,
  );
  expect(findings).toEqual([{ task_id: forged, problem: "Its events are missing from the journal." }]);
});

test.each([
  ["update plancommit.blocks set digests[1] = gen_random_uuid() where number = 1", "Block 1 does not match its hash."],
  ["update plancommit.blocks set at = now() where number = 1", "Block 1 has a false signature."],
  ["delete from plancommit.blocks where number = 1", "Block 1 is missing: the chain goes on at 2."],
])("finds a broken chain after: %s", async (tampering, problem) => {
  expect(await findingsAfter(tampering)).toContainEqual({ problem });
});

test("only a kept checkpoint shows that the tail was cut off with all its rows", async () => {
  const rows = tables
    .filter((table) => /^(audit_|events)/.test(table))
    .map((table) => `delete from plancommit.${table} where task_id = '${last}';`);
  const cut = `${rows.join("")} delete from plancommit.tasks where id = '${last}'; delete from plancommit.blocks where '${last}' = any(task_ids)`;
  const publicKeys = await trustedKeys(AuditSection.parse({}), rig.dataDir);

  expect(await findingsAfter(cut)).toEqual([{ problem: expect.stringContaining("The chain was cut off") }]);
  expect(await findingsAfter(cut, () => verify(rig.database, { publicKeys, checkpoints: [] }))).toEqual([]);
});

test("trusts no key that it was not given", async () => {
  const { findings } = await verify(rig.database, { publicKeys: [], checkpoints: [] });
  expect(findings).toEqual([{ problem: expect.stringContaining("audit.trusted_keys") }]);
});

test("reads checkpoints from the bus as from the file, however they were saved", async () => {
  const published = (await rig.stored()).filter(({ subject }) => subject === "plancommit.checkpoints");
  const path = join(await freshFolder(), "kept.jsonl");
  await writeFile(path, `\ufeff${published.map(({ text }) => text).join("\r\n\r\n")}\r\n`);
  expect((await readCheckpoints(path)).at(-1)).toEqual((await keptCheckpoints(rig.dataDir)).at(-1));
  expect(published.length).toBeGreaterThan(0);

  await writeFile(path, "\n{}");
  await expect(readCheckpoints(path)).rejects.toThrow("Line 2");
});

test("replicas that share a directory share one private key, and the operator's comes first", async () => {
  const [dir, none] = [await freshFolder(), AuditSection.parse({})];
  const signers = await Promise.all([1, 2, 3].map(() => loadSigner(none, dir)));
  expect([...new Set(signers.map(({ key }) => key))]).toEqual(await trustedKeys(none, dir));
  expect((await stat(join(dir, "audit-key.pem"))).mode & 0o777).toBe(0o600);

  const { privateKey, publicKey } = generateKeyPairSync("ed25519");
  const given = AuditSection.parse({ signing_key: privateKey.export({ type: "pkcs8", format: "pem" }) });
  expect((await loadSigner(given, dir)).key).toBe(publicKey.export({ format: "jwk" }).x);
});

test("rebuilds the tables from the journal, and verifies while tasks run", async () => {
  await rig.sql(
    `truncate ${tables.filter((table) => table.startsWith("audit_")).map((table) => `plancommit.${table}`)}`,
  );
  expect(await rebuild(rig.database)).toEqual({ tasks: 2, unreadable: [] });
  await rig.startReplica();

  const load = Promise.all(Array.from({ length: 600 }, async () => rig.append(await rig.run(WAITING), APPROVED)));
  await until(async () => {
    await rebuild(rig.database);
    const { findings, counts } = await rig.verify();
    return findings.length > 0 || counts.events === 6018;
  });
  await load;
  expect((await rig.verify()).findings).toEqual([]);
});
