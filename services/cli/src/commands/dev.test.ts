import { existsSync } from "node:fs";
import { readFile, stat, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { builtCommand, freshFolder } from "@plancommit/testkit/servers";
import { until } from "@plancommit/testkit/until";
import { expect, test } from "vitest";
import { launch, processesIn, run } from "../command.fixture.ts";
import { withDevServers } from "../dev-file.ts";

const [command, cwd] = await Promise.all([builtCommand(), freshFolder()]);
const cli = (...args) => run(command, args, { cwd });
const change = async (path, from, to) =>
  writeFile(join(cwd, path), (await readFile(join(cwd, path), "utf8")).replace(from, to));
const linkOf = ({ printed }) => /(http:\S+)\/#token=(\S+)/.exec(printed.stdout).slice(1);
const WORKFLOW = "workflows/restaurant.yaml";

let dev = { printed: {} };
let question = "";

test("init writes a project without a mistake, and keeps what is there", async () => {
  await writeFile(join(cwd, ".gitignore"), "mine\n");

  const { stdout } = await cli("init");

  question = /submit "(.*)"/.exec(stdout)[1];
  expect(stdout).toMatch(/kept +\.gitignore/);
  expect(await readFile(join(cwd, ".gitignore"), "utf8")).toBe("mine\n");
  expect(JSON.parse(await readFile(join(cwd, "schemas/workflow.json"), "utf8")).properties).toHaveProperty("intents");
  expect(await cli("check", "--strict")).toMatchObject({ code: 0, stderr: "" });
});

test("the first task commits with no key and no settings", async () => {
  dev = launch(command, ["dev"], { cwd });
  await dev.prints("Ready.");

  const { code, stdout } = await cli("submit", question);

  expect({ code, stdout }).toStrictEqual({ code: 0, stdout: expect.stringContaining("On Saturday we are open") });
  await dev.prints("restaurant  committed");
});

test("keeps its secrets to its owner, and to its own gateway", async () => {
  const env = { PLANCOMMIT_DATA_DIR: join(cwd, ".plancommit") };
  const elsewhere = await run(command, ["tasks"], { cwd, env: { PLANCOMMIT_URL: linkOf(dev)[0] } });

  expect((await stat(join(cwd, ".plancommit/dev.json"))).mode & 0o777).toBe(0o600);
  expect(elsewhere).toMatchObject({ code: 2, stderr: expect.stringContaining("Set PLANCOMMIT_TOKEN") });
  expect(withDevServers(env).DATABASE_URL).toMatch(/^postgres:/);
  expect(withDevServers({ ...env, PLANCOMMIT_URL: "http://127.0.0.1:1" }).DATABASE_URL).toBeUndefined();
  expect(await cli("dev")).toMatchObject({ code: 1, stderr: expect.stringContaining("already running") });
});

test("shows a mistake and goes on, then deploys a workflow and its side file on each save", async () => {
  await change(WORKFLOW, /reply: "On .*/, "reply: { file: hours.liquid }");
  await dev.prints(`${WORKFLOW}:`);
  expect((await cli("submit", question)).stdout).toContain("On Saturday we are open");

  await writeFile(join(cwd, "workflows/hours.liquid"), "We are {{ facts.hours }}.");
  await dev.prints("Serving", 2);
  expect((await cli("submit", question)).stdout).toContain("We are open");
});

test("restarts when the operator's file changes, unless it has a mistake", async () => {
  await change("plancommit.yaml", "models:", "limitz: { body_bytes: 9000 }\nmodels:");
  await dev.prints('Did you mean "limits"?');
  await change("plancommit.yaml", "limitz", "limits");
  await dev.prints("Restarted");

  expect(await cli("submit", "x".repeat(10_000))).toMatchObject({ code: 2, stderr: expect.stringContaining("9000") });
});

test("leaves no process, and keeps its data and the console's sign-in for the next run", async () => {
  const [, token] = linkOf(dev);
  expect(await processesIn(cwd)).not.toStrictEqual([]);
  expect(await dev.stop("SIGINT")).toBe(0);
  expect(await processesIn(cwd)).toStrictEqual([]);
  expect(existsSync(join(cwd, ".plancommit/postgres/data/postmaster.pid"))).toBe(false);

  dev = launch(command, ["dev"], { cwd });
  await dev.prints("Ready.");

  const response = await fetch(`${linkOf(dev)[0]}/v1/tasks`, { headers: { authorization: `Bearer ${token}` } });
  expect((await response.json()).tasks).toHaveLength(3);
});

test("its servers follow it when it is killed", async () => {
  await dev.stop("SIGKILL");

  await until(async () => (await processesIn(cwd)).length === 0);
  await until(() => !existsSync(join(cwd, ".plancommit/postgres/data/postmaster.pid")));
  expect(await cli("tasks")).toMatchObject({ code: 3, stderr: expect.stringContaining("plancommit dev") });
});
