import { unescape as decode } from "node:querystring";
import type { ToolConfig } from "@plancommit/workflow/operator/tools";
import { withoutSecrets } from "@plancommit/workflow/without-secrets";

const MAX_REASON_LENGTH = 1000;
/** Shorter values, such as `v2` or `true`, are settings that would blank out ordinary words. */
const MIN_SECRET_LENGTH = 6;

/** A tool's own words may echo what it was sent, so everything secret in its settings is taken out of a reason. */
export function redact(reason: string, tool: ToolConfig): string {
  const clean = withoutSecrets(reason, secretsOf(tool), "[hidden]");
  return clean.length > MAX_REASON_LENGTH ? `${clean.slice(0, MAX_REASON_LENGTH).toWellFormed()}…` : clean;
}

function secretsOf(tool: ToolConfig): string[] {
  const url = URL.parse(tool.url ?? "");
  const values = [
    ...Object.values("headers" in tool ? headersOf(tool) : {}).flatMap((value) => value.split(" ")),
    ...(tool.kind === "mcp" ? Object.values(tool.env) : []),
    ...(url?.searchParams.values() ?? []),
  ];
  const passwords = url?.password ? [url.password, decode(url.password)] : [];
  return [...passwords, ...values.filter((value) => value.length >= MIN_SECRET_LENGTH)];
}

/** The operator's headers in lower case, and a login in the URL as Basic authorization. */
export function headersOf(tool: Extract<ToolConfig, { headers: unknown }>): Record<string, string> {
  const url = URL.parse(tool.url ?? "");
  const login = url?.username ? `${decode(url.username)}:${decode(url.password)}` : undefined;
  return {
    ...(login && { authorization: `Basic ${Buffer.from(login).toString("base64")}` }),
    ...Object.fromEntries(Object.entries(tool.headers).map(([name, value]) => [name.toLowerCase(), value])),
  };
}
