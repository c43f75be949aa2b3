import { existsSync } from "node:fs";
import { mkdir, readFile, writeFile } from "node:fs/promises";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { operatorJsonSchema, workflowJsonSchema } from "@plancommit/workflow/editor-schema";
import type { JsonOption } from "../declare/command.ts";
import { jsonText, print, printJson, printRows, styled } from "../terminal.ts";

const ROOT = dirname(createRequire(import.meta.url).resolve("plancommit/package.json"));

export async function run(folder: string | undefined, { json }: JsonOption): Promise<void> {
  const files = [];
  for (const [path, text] of Object.entries(await starterFiles())) {
    const target = join(folder ?? ".", path);
    const created = !existsSync(target);
    await mkdir(dirname(target), { recursive: true });
    if (created) await writeFile(target, text, { flag: "wx" });
    files.push({ path: target, created });
  }
  if (json) return printJson({ files });

  printRows(files.map(({ path, created }) => [created ? styled("green", "created") : styled("yellow", "kept"), path]));
  const name = process.env.npm_command === "exec" ? "npx plancommit" : "plancommit";
  print(`\nStart it${folder ? ` in ${folder}` : ""}:\n\n`, styled("cyan", `  ${name} dev`));
  print("\nThen, in a second terminal:\n\n", styled("cyan", `  ${name} submit "When are you open on Saturday?"`));
}

async function starterFiles(): Promise<Record<string, string>> {
  const template = (path: string) => readFile(join(ROOT, "services/cli/templates", path), "utf8");
  return {
    "plancommit.yaml": await template("plancommit.yaml"),
    "workflows/restaurant.yaml": await template("workflows/restaurant.yaml"),
    "schemas/operator.json": `${jsonText(operatorJsonSchema(), 2)}\n`,
    "schemas/workflow.json": `${jsonText(workflowJsonSchema(), 2)}\n`,
    // npm never packs a file of this name.
    ".gitignore": await template("gitignore"),
  };
}
