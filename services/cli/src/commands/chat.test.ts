import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { startScriptedModel } from "@plancommit/testkit/scripted-model";
import { builtCommand, freshFolder } from "@plancommit/testkit/servers";
import { startStack } from "@plancommit/testkit/stack";
import { afterAll, expect, test } from "vitest";
import { launch, run } from "../command.fixture.ts";

const [command, cwd, model] = await Promise.all([builtCommand(), freshFolder(), startScriptedModel()]);
afterAll(model.close);
await run(command, ["init"], { cwd });
await writeFile(join(cwd, "workflows/poet.yaml"), 'name: poet\ndirect: { prompt: "Write of {{ input.text }}" }\n');
const { env } = await startStack({ project: cwd, env: { OPENAI_BASE_URL: model.url } });

test("the starter project plans with the model that the environment names", async () => {
  const actions = [{ intent: "opening_hours", params: { day: "monday" } }];
  model.scripts.set("lundi", [JSON.stringify({ analysis: "Hours.", actions, alternatives: [], confidence: 0.99 })]);

  const chat = await run(command, ["chat", "restaurant"], { cwd, env, stdin: "Ouvert lundi ?\n" });

  expect(chat.stdout).toBe("On Monday we are closed.\n");
  expect((await run(command, ["show"], { cwd, env })).stdout).toMatch(
    /model.called +default \(plan\).* 400 \+ 40 tokens/,
  );
});

test("prints a reply while the model is still writing it, and only once", async () => {
  let finish = () => {};
  const finished = new Promise((resolve) => {
    finish = resolve;
  });
  model.scripts.set("roses", [{ content: ["Roses are \x1b[31mred, ", finished, "violets are blue."] }]);

  const chat = launch(command, ["chat", "poet"], { cwd, env, stdin: "roses\n" });
  await chat.prints("Roses are");
  finish();

  expect(await chat.ended).toBe(0);
  expect(chat.printed.stdout).toBe("Roses are red, violets are blue.\n");
});
