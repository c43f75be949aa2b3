import { ExactNumber, type Json, type JsonObject, stringifyJson } from "@plancommit/task";
import { PLACEHOLDER, requiredArgs, type ToolOfKind } from "@plancommit/workflow/operator/tools";
import { type Failure, refused } from "../tool.ts";

type Filled = { readonly ok: true; readonly path: string; readonly body?: JsonObject };

/** Some servers decode `%2F` before they resolve dots, or drop what follows `;`, so escaping alone is not enough. */
const CLIMBS = /(?:^|[/\\])\.\.?(?:$|[/\\;])/;

/** Puts arguments into a tool's path and query. The origin never passes through here. */
export function compilePath(tool: ToolOfKind<"http">): (args: JsonObject) => Filled | Failure {
  const url = new URL(tool.url);
  const pathname = url.pathname.replace(/%7B(\w+)%7D/g, "{$1}");
  const template = pathname + url.search;
  const names = requiredArgs(tool);

  return (args) => {
    for (const name of names) {
      const fault = faultOf(Object.hasOwn(args, name) ? args[name] : undefined, pathname.includes(`{${name}}`));
      if (fault) return refused("args_invalid", `The argument ${name} goes into the URL, and ${fault}.`);
    }
    if (names.length === 0 && tool.method !== "GET") return { ok: true, path: template, body: args };
    const path = template.replace(PLACEHOLDER, (_whole, name: string) => encodeURIComponent(String(args[name])));
    const rest = Object.entries(args).filter(([name]) => !names.includes(name));
    return tool.method === "GET" ? withQuery(path, url, rest) : { ok: true, path, body: Object.fromEntries(rest) };
  };
}

function faultOf(value: Json | undefined, inPath: boolean): string | undefined {
  if (value === undefined || value === null) return "is missing";
  if (typeof value === "object" && !(value instanceof ExactNumber)) return "must be text, a number or a boolean";
  const text = String(value);
  if (!text.isWellFormed()) return "is not valid Unicode";
  if (inPath && text === "") return "is empty";
  return inPath && CLIMBS.test(text) ? "would leave its place in the path" : undefined;
}

/** A list repeats its name, an object is written as JSON, and null is left out. */
function withQuery(path: string, url: URL, args: readonly [string, Json][]): Filled | Failure {
  const pairs: string[] = [];
  for (const [name, value] of args) {
    if (url.searchParams.has(name)) return refused("args_invalid", `The tool's URL already sets ${name}.`);
    for (const item of Array.isArray(value) ? value : [value]) {
      const text = typeof item === "string" ? item : stringifyJson(item);
      if (!`${name}=${text}`.isWellFormed())
        return refused("args_invalid", `The argument ${name} is not valid Unicode.`);
      if (item !== null) pairs.push(`${encodeURIComponent(name)}=${encodeURIComponent(text)}`);
    }
  }
  return { ok: true, path: pairs.length === 0 ? path : `${path}${url.search ? "&" : "?"}${pairs.join("&")}` };
}
