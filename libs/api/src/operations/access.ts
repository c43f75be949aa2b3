import { z } from "zod";
import { CALLER_NAME, label, text, time } from "../fields.ts";
import { type Operations, ROLES } from "../operation.ts";

const names = z.array(label()).min(1).max(200).optional();
const grant = {
  roles: z.array(z.enum(ROLES)).min(1).max(ROLES.length),
  queues: names.describe("The queues that a reviewer may work on. Without it, all."),
  workflows: names.describe("The workflows that the caller may touch. Without it, all."),
};

export const Caller = z.object({ name: text, ...grant, expires_at: time.optional() }).meta({ id: "Caller" });
export type Caller = z.infer<typeof Caller>;

export const Token = z
  .object({ id: text, ...Caller.shape, created_by: text, created_at: time, revoked_at: time.optional() })
  .meta({ id: "Token" });
export type Token = z.infer<typeof Token>;

export const accessOperations = {
  getCaller: {
    summary: "Learn whom the token stands for, and what it allows.",
    method: "GET",
    path: "/me",
    roles: ROLES,
    request: z.strictObject({}),
    response: Caller,
  },
  createToken: {
    summary: "Make a token. Its secret is shown only now. Tokens of one name are one caller.",
    method: "POST",
    path: "/tokens",
    roles: [],
    global: true,
    request: z.strictObject({
      name: z.string().regex(CALLER_NAME, "expected up to 64 letters, digits, - and _"),
      ...grant,
      expires_in: label(32).optional().describe("Such as `30d`. Without it, the token lasts until it is revoked."),
    }),
    response: z.object({ ...Token.shape, secret: text }),
  },
  listTokens: {
    summary: "List the tokens, without their secrets.",
    method: "GET",
    path: "/tokens",
    roles: [],
    global: true,
    request: z.strictObject({}),
    response: z.object({ tokens: z.array(Token) }),
  },
  revokeToken: {
    summary: "Revoke the tokens of a name, or just one of them.",
    method: "DELETE",
    path: "/tokens/{name}",
    roles: [],
    global: true,
    request: z.strictObject({ name: label(), id: z.uuid().optional() }),
    response: z.object({ revoked: z.int() }),
  },
} as const satisfies Operations;
