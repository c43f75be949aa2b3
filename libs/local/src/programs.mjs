// Plain JavaScript, because the set-up script uses it before any package is installed.
import { existsSync, readdirSync, realpathSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";

/** What to install for each program, by package manager. */
export const PACKAGES = {
  nats: { apt: "nats-server", brew: "nats-server" },
  postgres: { apt: "postgresql", brew: "postgresql@17" },
  chromium: { apt: "chromium", brew: "google-chrome" },
};

const HOMEBREW = ["/opt/homebrew", "/usr/local", "/home/linuxbrew/.linuxbrew"];

/** @returns {string | undefined} The path of nats-server. */
export function findNats() {
  return findProgram("nats-server", ["/usr/sbin", ...HOMEBREW.map((prefix) => join(prefix, "bin"))]);
}

/** @returns {string | undefined} The folder that holds `postgres` and `initdb`. */
export function findPostgres() {
  const { PG_BIN } = process.env;
  if (PG_BIN) return existsSync(join(PG_BIN, "postgres")) ? PG_BIN : undefined;
  const program = findProgram("postgres", [
    ...newestFirst("/usr/lib/postgresql", ""),
    ...HOMEBREW.flatMap((prefix) => newestFirst(join(prefix, "opt"), "postgresql")),
  ]);
  return program && dirname(realpathSync(program));
}

/** @returns {string | undefined} The path of a browser for the console's tests. */
export function findChromium() {
  const names = ["chromium", "chromium-browser", "google-chrome", "Google Chrome"];
  return names.map((name) => findProgram(name, ["/Applications/Google Chrome.app/Contents/MacOS"])).find(Boolean);
}

/**
 * @param {string} name
 * @param {readonly string[]} elsewhere Folders to try after those of PATH.
 */
export function findProgram(name, elsewhere = []) {
  const folders = [...(process.env.PATH ?? "").split(delimiter).filter(Boolean), ...elsewhere];
  return folders.map((folder) => join(folder, name)).find((path) => existsSync(path));
}

/** @param {{ apt: string, brew: string }} names */
export function installAdvice({ apt, brew }) {
  return `Install it with "sudo apt-get install ${apt}" (Debian, Ubuntu) or "brew install ${brew}" (Homebrew)`;
}

/**
 * @param {string} parent
 * @param {string} prefix
 */
function newestFirst(parent, prefix) {
  if (!existsSync(parent)) return [];
  return readdirSync(parent)
    .filter((name) => name.startsWith(prefix))
    .sort((a, b) => b.localeCompare(a, "en", { numeric: true }))
    .map((name) => join(parent, name, "bin"));
}
