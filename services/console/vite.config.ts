import { fileURLToPath } from "node:url";
import { defineConfig } from "vite";

const libs = fileURLToPath(new URL("../../libs", import.meta.url));

export default defineConfig({
  resolve: {
    // An install from git has no workspace links.
    alias: [{ find: /^@plancommit\/(api|task)\/(.+)/, replacement: `${libs}/$1/src/$2.ts` }],
  },
  // "use client" is meant for React on a server.
  build: { rollupOptions: { onwarn: (log, warn) => log.code === "MODULE_LEVEL_DIRECTIVE" || warn(log) } },
});
