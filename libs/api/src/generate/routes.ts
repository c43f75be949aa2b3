import type { Operations } from "../operation.ts";

/** The table without its schemas, which the client would take long to load. */
export function routesModule(operations: Operations): string {
  const lines = Object.entries(operations).map(
    ([name, { method, path, query, stream }]) => `  ${name}: ${JSON.stringify({ method, path, query, stream })},`,
  );
  return `export const ROUTES = {\n${lines.join("\n")}\n} as const;\n`;
}
