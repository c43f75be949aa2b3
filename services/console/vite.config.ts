import { fileURLToPath } from "node:url";
import { defineConfig } from "vite";

const libs = fileURLToPath(new URL("../../libs", import.meta.url));

export default defineConfig({
  resolve: {
    // An install from git has no workspace links.
    alias: [{ find: /^@plancommit\/(api|task)\/(.+)/, replacement: `${libs}/$1/src/$2.ts` }],
  },
  build: {
    // The gateway's policy allows no font in a data: URL.
    assetsInlineLimit: 0,
    license: { fileName: "licenses.md" },
    // "use client" is meant for React on a server.
    rollupOptions: { onwarn: (log, warn) => log.code === "MODULE_LEVEL_DIRECTIVE" || warn(log) },
  },
});
