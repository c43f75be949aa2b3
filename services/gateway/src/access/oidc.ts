import { label } from "@plancommit/api/fields";
import { ROLES } from "@plancommit/api/operation";
import type { Logger } from "@plancommit/runtime/log";
import { Fault, isJsonObject, messageOfError } from "@plancommit/task";
import type { GatewayConfig } from "@plancommit/workflow/operator/gateway";
import { createRemoteJWKSet, errors, type JWTPayload, type JWTVerifyGetKey, jwtVerify } from "jose";
import { LRUCache } from "lru-cache";
import { z } from "zod";
import type { Caller } from "./rights.ts";

type Oidc = NonNullable<GatewayConfig["oidc"]>;

const CLOCK_TOLERANCE_S = 5;
const Name = label(250);
const Names = z.union([z.array(label()), z.string().transform((names) => names.split(" "))]).optional();

export function createVerifier(oidc: Oidc, log: Logger): (jwt: string) => Promise<Caller> {
  const verified = new LRUCache<string, Caller>({ max: 1000, ttl: 60_000 });
  const options = {
    issuer: oidc.issuer,
    audience: oidc.audience,
    requiredClaims: ["exp"],
    clockTolerance: CLOCK_TOLERANCE_S,
  };
  let keys: Promise<JWTVerifyGetKey> | undefined;

  const findKey: JWTVerifyGetKey = async (header, token) => {
    try {
      keys ??= discover(oidc.issuer);
      return await (await keys)(header, token);
    } catch (error) {
      if (isTokensFault(error)) throw error;
      keys = undefined;
      log.warn({ cause: messageOfError(error) }, "the OIDC issuer's keys cannot be read");
      throw new Fault("gateway_unavailable", "The keys of the token's issuer cannot be read now.");
    }
  };

  return async (jwt) => {
    const known = verified.get(jwt);
    if (known && (known.expiresAt ?? 0) > Date.now()) return known;
    const { payload } = await jwtVerify(jwt, findKey, options).catch((error) => {
      throw error instanceof Fault ? error : refusal(messageOfError(error));
    });
    const caller = callerOf(payload, oidc);
    verified.set(jwt, caller);
    return caller;
  };
}

async function discover(issuer: string): Promise<JWTVerifyGetKey> {
  const address = `${issuer.replace(/\/$/, "")}/.well-known/openid-configuration`;
  const response = await fetch(address, { signal: AbortSignal.timeout(5000), redirect: "error" });
  if (!response.ok) throw new Error(`Discovery answered ${response.status}.`);
  const { jwks_uri } = z.object({ issuer: z.literal(issuer), jwks_uri: z.url() }).parse(await response.json());
  return createRemoteJWKSet(new URL(jwks_uri));
}

function isTokensFault(error: unknown): boolean {
  const kinds = [errors.JWKSNoMatchingKey, errors.JWKSMultipleMatchingKeys, errors.JOSENotSupported];
  return kinds.some((kind) => error instanceof kind);
}

/** No name of a token or a NATS subject can hold the prefix's colon, so the issuer cannot speak for either. */
function callerOf(payload: JWTPayload, oidc: Oidc): Caller {
  function claim<T>(schema: z.ZodType<T>, name: string): T {
    const nested = name
      .split(".")
      .reduce<unknown>((value, key) => (isJsonObject(value) ? value[key] : undefined), payload);
    const read = schema.safeParse(payload[name] ?? nested);
    if (!read.success) throw refusal(`unexpected "${name}" claim value`);
    return read.data;
  }
  const roles = claim(Names, oidc.roles_claim);
  return {
    name: `oidc:${claim(Name, oidc.name_claim)}`,
    roles: ROLES.filter((role) => roles?.includes(role)),
    queues: claim(Names, oidc.queues_claim),
    workflows: claim(Names, oidc.workflows_claim),
    expiresAt: (payload.exp ?? 0) * 1000,
  };
}

function refusal(cause: string): Fault {
  return new Fault("unauthenticated", `The JWT is not accepted: ${cause}.`);
}
