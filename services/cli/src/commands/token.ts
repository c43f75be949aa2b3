import type { Role } from "@plancommit/api/operation";
import type { Token } from "@plancommit/api/operations/access";
import { connect } from "../connect.ts";
import type { JsonOption } from "../declare/command.ts";
import { counted, localTime, note, print, printJson, printTable } from "../terminal.ts";

interface CreateOptions extends JsonOption {
  readonly role: Role[];
  readonly queue?: string[];
  readonly workflow?: string[];
  readonly expires?: string;
}

export async function create(name: string, { role, queue, workflow, expires, json }: CreateOptions): Promise<void> {
  const grant = { name, roles: role, queues: queue, workflows: workflow, expires_in: expires };
  const token = await connect().createToken(grant);
  if (json) return printJson(token);
  print(token.secret);
  if (process.stdout.isTTY) note("Keep it now. Only its digest is stored, so it cannot be shown again.");
}

export async function list({ json }: JsonOption): Promise<void> {
  const { tokens } = await connect().listTokens();
  if (json) return printJson({ tokens });
  if (tokens.length === 0) return print("There is no token yet. Make one with `plancommit token create`.");
  const names = (limited: readonly string[] | undefined) => limited?.join(",") ?? "all";
  printTable(
    ["name", "roles", "queues", "workflows", "id", "state"],
    tokens.map((token) => [
      token.name,
      ...[token.roles, token.queues, token.workflows].map(names),
      token.id,
      stateOf(token),
    ]),
  );
}

export async function revoke(name: string, { id, json }: JsonOption & { readonly id?: string }): Promise<void> {
  const result = await connect().revokeToken({ name, id });
  if (json) printJson(result);
  else print(`Revoked ${counted(result.revoked, "token")} of ${name}.`);
}

function stateOf({ revoked_at, expires_at }: Token): string {
  if (revoked_at) return `revoked ${localTime(revoked_at)}`;
  if (!expires_at) return "valid";
  return `${Date.parse(expires_at) > Date.now() ? "valid until" : "expired"} ${localTime(expires_at)}`;
}
