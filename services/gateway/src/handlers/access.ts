import { randomBytes } from "node:crypto";
import type * as wire from "@plancommit/api/operations/access";
import { createTokens, type StoredToken } from "@plancommit/store/tokens";
import { Fault } from "@plancommit/task";
import { ADMIN, callerOf, digestOfSecret } from "../access/authenticate.ts";
import type { Caller } from "../access/rights.ts";
import type { Gateway, Handlers } from "../gateway.ts";
import { durationMs } from "../request.ts";
import { iso, isoIfAny } from "../views/time.ts";

const MAX_LIFE_MS = 36_500 * 86_400_000;

export function accessHandlers({
  host,
}: Gateway): Handlers<"getCaller" | "createToken" | "listTokens" | "revokeToken"> {
  const tokens = createTokens(host.database);
  return {
    getCaller: async (_request, { caller }) => callerView(caller),

    async createToken({ expires_in, ...grant }, { caller }) {
      if (grant.name === ADMIN.name)
        throw new Fault("request_invalid", "The name admin is that of PLANCOMMIT_ADMIN_TOKEN.");
      const lifeMs = expires_in === undefined ? undefined : Math.min(durationMs("expires_in", expires_in), MAX_LIFE_MS);
      const expiresAt = lifeMs === undefined ? undefined : new Date(Date.now() + lifeMs);
      const secret = `pc_${randomBytes(32).toString("base64url")}`;
      const token = await tokens.create({
        ...grant,
        digest: digestOfSecret(secret),
        expiresAt,
        createdBy: caller.name,
      });
      return { ...tokenView(token), secret };
    },

    listTokens: async () => ({ tokens: (await tokens.list()).map(tokenView) }),

    async revokeToken({ name, id }, { caller }) {
      const revoked = await tokens.revoke(name, id);
      if (revoked === 0) throw new Fault("not_found", `${name} has no such token that is not revoked.`);
      host.log.info({ name, revoked, by: caller.name }, "tokens revoked");
      return { revoked };
    },
  };
}

function callerView({ name, roles, queues, workflows, expiresAt }: Caller): wire.Caller {
  return {
    name,
    roles: [...roles],
    queues: queues?.slice(),
    workflows: workflows?.slice(),
    expires_at: isoIfAny(expiresAt),
  };
}

function tokenView(token: StoredToken): wire.Token {
  const { id, createdBy, createdAt, revokedAt } = token;
  return {
    id,
    ...callerView(callerOf(token)),
    created_by: createdBy,
    created_at: iso(createdAt),
    revoked_at: isoIfAny(revokedAt),
  };
}
