import { existsSync } from "node:fs";
import { cp, readdir, symlink, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { beforeAll, expect, test } from "vitest";
import { freshFolder } from "../libs/testkit/src/servers.ts";
import { launch, run } from "../services/cli/src/command.fixture.ts";

const root = join(import.meta.dirname, "..");
const INSTALL_MS = 480_000;
// A copy of the working tree, since packing builds, and other tests are using the checkout.
const source = await freshFolder();
// npm needs the user's registry and cache, but nothing of the script that runs the tests.
const env = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) => !/^(npm_(?!config_(registry|cache|userconfig)$)|NODE_ENV$)/.test(name),
  ),
);

async function succeed(cwd, program, ...args) {
  const { code, stdout, stderr } = await run(program, args, { cwd, env });
  expect(code, stdout + stderr).toBe(0);
  return stdout;
}

beforeAll(async () => {
  const files = await succeed(root, "git", "ls-files", "-z", "--cached", "--others", "--exclude-standard");
  for (const file of files.split("\0").filter((name) => name && existsSync(join(root, name)))) {
    await cp(join(root, file), join(source, file));
  }
  const settings = ["user.name=test", "user.email=test@example.com", "commit.gpgsign=false"].flatMap((each) => [
    "-c",
    each,
  ]);
  for (const args of [["init"], ["add", "."], [...settings, "commit", "-m", "Copy"]])
    await succeed(source, "git", ...args);
});

async function tarball() {
  const folder = await freshFolder();
  await symlink(join(root, "node_modules"), join(source, "node_modules"));
  await succeed(source, "npm", "pack", "--pack-destination", folder);
  return join(folder, (await readdir(folder))[0]);
}

test.each([
  ["a tarball", tarball],
  ["a git URL", async () => `git+file://${source}`],
])(
  "installs from %s, and there a first task commits",
  async (_name, origin) => {
    const cwd = await freshFolder();
    await writeFile(join(cwd, "package.json"), "{}");
    await succeed(cwd, "npm", "install", "--prefer-offline", "--no-audit", "--no-fund", await origin());
    const command = join(cwd, "node_modules/.bin/plancommit");

    const [, question] = /submit "(.*)"/.exec((await run(command, ["init"], { cwd })).stdout);
    const dev = launch(command, ["dev"], { cwd });
    await dev.prints("Ready.");
    const submitted = await run(command, ["submit", question, "--json"], { cwd });
    const page = await fetch(/http:\S+#token=\S+/.exec(dev.printed.stdout)[0]);

    expect(JSON.parse(submitted.stdout).status).toBe("committed");
    expect([page.status, await page.text()]).toStrictEqual([200, expect.stringContaining("<script")]);
    expect(await dev.stop()).toBe(0);
    const script = 'import("plancommit").then((exports) => console.log(Object.keys(exports).join()))';
    expect(await succeed(cwd, process.execPath, "-e", script)).toMatch(/createClient.*parseReply/);
    expect(existsSync(join(cwd, "node_modules/plancommit/dist/index.d.mts"))).toBe(true);
  },
  INSTALL_MS,
);
