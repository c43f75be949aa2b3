import { hash } from "node:crypto";
import { ROLES } from "@plancommit/api/operation";
import type { Host } from "@plancommit/runtime/host";
import { briefly } from "@plancommit/store/briefly";
import { createTokens, type StoredToken } from "@plancommit/store/tokens";
import { Fault } from "@plancommit/task";
import type { GatewayConfig } from "@plancommit/workflow/operator/gateway";
import type { Caller } from "./rights.ts";

/** Finds the caller from an `Authorization` header. */
export type Authenticate = (authorization: string | undefined) => Promise<Caller>;

export const ADMIN: Caller = { name: "admin", roles: ["admin"] };
const MIN_ADMIN_TOKEN_LENGTH = 24;
const JWT = /^[\w-]+\.[\w-]+\.[\w-]*$/;

export function createAuthenticate(
  host: Host,
  adminToken: string | undefined,
  oidc: GatewayConfig["oidc"],
): Authenticate {
  if (adminToken && (adminToken.length < MIN_ADMIN_TOKEN_LENGTH || !/^[!-~]+$/.test(adminToken))) {
    const rule = `at least ${MIN_ADMIN_TOKEN_LENGTH} ASCII characters and no space`;
    throw new Fault("config_invalid", `PLANCOMMIT_ADMIN_TOKEN must have ${rule}. Try \`openssl rand -hex 24\`.`);
  }
  const adminDigest = adminToken && digestOfSecret(adminToken);
  const tokens = createTokens(host.database);
  const callers = briefly(async () => new Map((await tokens.live()).map((token) => [token.digest, callerOf(token)])));
  const verifier = oidc && import("./oidc.ts").then(({ createVerifier }) => createVerifier(oidc, host.log));

  return async (authorization) => {
    const secret = /^bearer +(\S+)$/i.exec(authorization ?? "")?.[1];
    if (!secret) throw new Fault("unauthenticated", "Send a token, as `Authorization: Bearer TOKEN`.");
    // The time that it takes to compare digests says nothing of the secret.
    const digest = digestOfSecret(secret);
    if (digest === adminDigest) return ADMIN;
    if (verifier && JWT.test(secret)) return (await verifier)(secret);
    const caller = (await callers()).get(digest);
    if (caller && (caller.expiresAt ?? Infinity) > Date.now()) return caller;
    throw new Fault("unauthenticated", "The token is unknown, expired or revoked.");
  };
}

export function digestOfSecret(secret: string): string {
  return hash("sha256", secret);
}

export function callerOf({ name, roles, queues, workflows, expiresAt }: StoredToken): Caller {
  return {
    name,
    roles: ROLES.filter((role) => roles.includes(role)),
    queues: queues ?? undefined,
    workflows: workflows ?? undefined,
    expiresAt: expiresAt?.getTime(),
  };
}
