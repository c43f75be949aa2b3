import { fileURLToPath } from "node:url";
import { defineConfig } from "tsdown";

export default defineConfig({
  // Each dynamic import becomes a chunk, so a client command never loads the services.
  entry: "services/cli/src/{main,audit-thread,index,testing,tools}.ts",
  tsconfig: "tsconfig.build.json",
  // Only the workspace is bundled. A third-party import that package.json does not list fails the build.
  deps: { onlyBundle: [] },
  // TypeScript 7 is the native compiler, which tsdown knows as tsgo.
  dts: { tsgo: { path: fileURLToPath(new URL("node_modules/.bin/tsc", import.meta.url)) } },
  report: false,
});
