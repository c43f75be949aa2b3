import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";

const entries = fileURLToPath(new URL("services/cli/src", import.meta.url));

export default defineConfig({
  resolve: {
    // Examples import the package by its public names, and get the source.
    alias: [
      { find: /^plancommit$/, replacement: `${entries}/index.ts` },
      { find: /^plancommit\/(testing|tools)$/, replacement: `${entries}/$1.ts` },
    ],
  },
  test: {
    include: ["{libs,services,examples,infra,docs}/**/*.test.ts"],
    globalSetup: "libs/testkit/src/global-setup.ts",
    testTimeout: 90_000,
    hookTimeout: 90_000,
    maxWorkers: 2,
  },
});
