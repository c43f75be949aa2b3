// The help desk's tools: plain functions with zod schemas. Tickets are kept in memory.
import { defineTool, Refusal, serveTools, z } from "plancommit/tools";

const TEAMS = new Map([
  [201, "网络组"],
  [202, "邮件组"],
  [203, "桌面支持组"],
  [305, "财务系统组"],
]);

const Ticket = z.object({ id: z.string(), team: z.string(), employee: z.string(), text: z.string() });

export function serveHelpdesk(port: number) {
  const byKey = new Map<string, z.infer<typeof Ticket>>();

  const open = defineTool({
    args: z.object({ group: z.int(), employee: z.string(), text: z.string() }),
    result: Ticket,
    run({ group, employee, text }, { key }) {
      const team = TEAMS.get(group);
      // A refusal says that nothing happened. After any other error, the outcome counts as unknown.
      if (!team) throw new Refusal(`There is no group ${group}.`);
      // Every attempt at a call has the same key. Acting on it once is what `idempotent: true` promises.
      const ticket = byKey.get(key) ?? { id: `T${1001 + byKey.size}`, team, employee, text };
      byKey.set(key, ticket);
      return ticket;
    },
  });

  const find = defineTool({
    args: z.object({ id: z.string() }),
    result: Ticket.nullable(),
    run: ({ id }) => [...byKey.values()].find((ticket) => ticket.id === id) ?? null,
  });

  return serveTools({ "tickets.open": open, "tickets.find": find }, { port });
}

if (process.argv[1] === import.meta.filename) console.log(`The help desk is at ${(await serveHelpdesk(7420)).url}`);
