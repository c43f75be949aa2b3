import { z } from "zod";
import { duration } from "../duration.ts";

const claim = (usual: string, description: string) => z.string().min(1).default(usual).describe(description);

const Tls = z.strictObject({
  cert_file: z.string().min(1).describe("The certificate chain, as a PEM file."),
  key_file: z.string().min(1).describe("Its private key, as a PEM file."),
});

const Oidc = z.strictObject({
  issuer: z
    .url({ protocol: /^https?$/ })
    .refine((url) => /^(https:|http:\/\/(localhost|127\.0\.0\.1|\[::1\])(:\d+)?(\/|$))/.test(url), {
      error: "expected an https address, since whoever can change the issuer's keys can sign in as anyone",
    })
    .describe("Exactly as it stands in a token's `iss`. Its keys are found by discovery."),
  audience: z.string().min(1).describe("What a token's `aud` must hold."),
  name_claim: claim("sub", "The claim that names the caller. It must be unique, and beyond the caller's control."),
  roles_claim: claim("roles", "The claim that lists the caller's roles. Dots reach into objects."),
  queues_claim: claim("queues", "The claim that limits a reviewer to some queues."),
  workflows_claim: claim("workflows", "The claim that limits the caller to some workflows."),
});

export const GatewaySection = z
  .strictObject({
    tls: Tls.optional().describe("Serves HTTP and gRPC over TLS."),
    oidc: Oidc.optional().describe("Accepts JWTs from this issuer, beside the gateway's own tokens."),
    max_wait: duration.prefault("60s").describe("The longest that one request may wait for a task."),
    claim_lasts: duration.prefault("5m").describe("How long a reviewer's claim keeps others off an item."),
  })
  .prefault({})
  .describe("The ways in.");

export type GatewayConfig = z.infer<typeof GatewaySection>;
