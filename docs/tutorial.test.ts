import { appendFile, readFile } from "node:fs/promises";
import { join } from "node:path";
import { expect, test } from "vitest";
import { freePort } from "../libs/local/src/ports.ts";
import { builtCommand, freshFolder } from "../libs/testkit/src/servers.ts";
import { launch } from "../services/cli/src/command.fixture.ts";

const KEEPS_RUNNING = /plancommit dev|node bookings/;
const squeezed = (text) => text.replace(/ +/g, " ");

test("the tutorial's commands print what it shows", async () => {
  const [command, cwd, port] = await Promise.all([builtCommand(), freshFolder(), freePort()]);
  const page = (await readFile(join(import.meta.dirname, "tutorial.md"), "utf8")).replaceAll("4000", port);
  const running = [];
  let deployments = 1;

  async function type(line, shown) {
    const script = `exec ${line.replace("npx plancommit", `"${command}"`)}`;
    const program = launch("sh", ["-c", script], { cwd, stdin: "y\n" });
    if (KEEPS_RUNNING.test(line)) running.push(program);
    await (KEEPS_RUNNING.test(line) ? program.prints(shown.at(-1)) : program.ended);
    const printed = squeezed(program.printed.stdout + program.printed.stderr);
    for (const part of shown.flatMap((each) => each.split("…"))) expect(printed, line).toContain(squeezed(part).trim());
  }

  for (const [, language, verb, file, body] of page.matchAll(/^```(\w+)(?: (\w+)=(\S+))?\n(.*?)^```$/gms)) {
    if (file) await appendFile(join(cwd, file), body);
    if (verb === "append") await running[0].prints("Serving", ++deployments);
    for (const exchange of language === "console" ? body.split(/^\$ /m).slice(1) : []) {
      const [line, ...shown] = exchange.trimEnd().split("\n");
      await type(line, shown);
    }
  }

  expect([running.length, deployments]).toStrictEqual([2, 3]);
});
