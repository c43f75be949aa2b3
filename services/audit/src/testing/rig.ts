import { accept, decide } from "@plancommit/runtime/decide";
import { type Host, startHost } from "@plancommit/runtime/host";
import { createLog } from "@plancommit/runtime/log";
import { PUBLIC_EVENTS } from "@plancommit/runtime/streams";
import { createPrompts } from "@plancommit/store/prompts";
import { createWorkflowStore } from "@plancommit/store/workflows";
import type { Draft, Task } from "@plancommit/task";
import { freshDatabase, freshFolder, freshNats } from "@plancommit/testkit/servers";
import { until } from "@plancommit/testkit/until";
import { createCatalog } from "@plancommit/workflow/catalog";
import { AuditSection } from "@plancommit/workflow/operator/audit";
import { versionOf } from "@plancommit/workflow/source";
import { afterAll } from "vitest";
import { keptCheckpoints } from "../checkpoints.ts";
import { trustedKeys } from "../keys.ts";
import { start } from "../service.ts";
import { verify } from "../verify.ts";
import { PARAMETERS, PROMPT } from "./stories.ts";

const workflowText = (name: string, marks: string) => `
name: ${name}
input:
  text: { type: string }
  email: { type: string, optional: true${marks} }
plan:
  prompt: ${PROMPT}
intents:
  refund:
    description: The customer wants money back.
    params:
      order_id: { type: string }
      amount: { type: number }
      card: { type: string, optional: true${marks} }
    reply: Refunded.
`;

const RELEASES = Object.entries({ support: "", cards: ", sensitive: true" }).map(([workflow, marks]) => {
  const source = { file: `${workflow}.yaml`, text: workflowText(workflow, marks), files: {} };
  return { workflow, version: versionOf(source), source, changes: [{ kind: "added" }] };
});

const hosts: Host[] = [];
afterAll(() => Promise.all(hosts.map((host) => host.stop())));

/** The audit service alone on real servers, with a host that plays the other services. */
export async function startRig(settings: unknown = {}, replicas = 1) {
  const [databaseUrl, nats, dataDir] = await Promise.all([freshDatabase(), freshNats(), freshFolder()]);
  const audit = AuditSection.parse(settings);
  const logged: string[] = [];
  async function newHost(): Promise<Host> {
    const log = createLog("warn", { write: (line) => void logged.push(line) });
    const started = await startHost({ databaseUrl, natsUrl: nats.url, log });
    hosts.push(started);
    return started;
  }
  const host = await newHost();
  const { database } = host;
  const store = createWorkflowStore(database);
  await Promise.all([store.deploy(RELEASES, "dev"), ...[PROMPT, PARAMETERS].map(createPrompts(database).keep)]);

  const rig = {
    ...{ host, database, databaseUrl, nats, dataDir, logged },
    async startReplica(): Promise<Host> {
      const replica = await newHost();
      await start(replica, { operator: { audit }, workflows: createCatalog(store.source), dataDir });
      return replica;
    },
    sql: async (text: string, ...values: unknown[]) => (await database.pool.query(text, values)).rows,
    append: (id: string, drafts: readonly Draft[]) => decide(host, "committer", id, () => drafts),
    async run(drafts: readonly Draft[], given: Partial<Task["request"]> = {}): Promise<string> {
      const { workflow = "support", input = { text: "Refund 20 on A17" } } = given;
      const version = RELEASES.find((release) => release.workflow === workflow)?.version ?? "";
      const { task } = await accept(host, { workflow, version, input, submitter: "shop", via: "http", ...given }, {});
      return (await rig.append(task.id, drafts)).id;
    },
    audited: () =>
      until(async () => (await rig.sql("select from plancommit.heads where audited_seq < seq")).length === 0),
    verify: async () =>
      verify(database, { publicKeys: await trustedKeys(audit, dataDir), checkpoints: await keptCheckpoints(dataDir) }),
    /** What the stream of public events holds. */
    async stored(): Promise<{ subject: string; text: string }[]> {
      const { streams } = host.bus.manager;
      const {
        first_seq,
        last_seq,
        deleted = [],
      } = (await streams.info(PUBLIC_EVENTS.name, { deleted_details: true })).state;
      const seqs = Array.from({ length: last_seq }, (_none, index) => index + 1).filter(
        (seq) => seq >= first_seq && !deleted.includes(seq),
      );
      const messages = await Promise.all(seqs.map((seq) => streams.getMessage(PUBLIC_EVENTS.name, { seq })));
      return messages.flatMap((message) => (message ? [{ subject: message.subject, text: message.string() }] : []));
    },
  };
  await Promise.all(Array.from({ length: replicas }, rig.startReplica));
  return rig;
}
