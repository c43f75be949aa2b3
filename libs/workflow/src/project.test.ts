import { mkdir, mkdtemp, rm, symlink, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { compileWorkflow } from "./compile.ts";
import { loadOperator } from "./operator.ts";
import { readWorkflows, versionOf } from "./project.ts";

async function projectWith(files) {
  const parent = await mkdtemp(join(tmpdir(), "plancommit-project-"));
  onTestFinished(() => rm(parent, { recursive: true }));
  const dir = join(parent, "project");
  for (const [path, content] of Object.entries(files)) {
    await mkdir(dirname(join(dir, path)), { recursive: true });
    await writeFile(join(dir, path), content);
  }
  return dir;
}

const naming = (path) => `name: shop\nplan:\n  prompt: { file: ${path} }\n`;

test("reads each workflow with the files that it names", async () => {
  const dir = await projectWith({
    "workflows/a.yaml": naming("../prompts/a.md"),
    "workflows/b.yml": "name: other",
    "workflows/notes.txt": "",
    "prompts/a.md": "\uFEFF请帮忙。\r\nBe brief.\r\n",
  });

  const sources = await readWorkflows(dir);

  expect(sources.map(({ file }) => file)).toStrictEqual(["workflows/a.yaml", "workflows/b.yml"]);
  expect(compileWorkflow(sources[0]).planning.variants[0].prompt).toBe("请帮忙。\nBe brief.");
});

test.each(["../../outside.md", "link.md", "../plancommit.yaml", "../.env", "missing.md", "."])(
  "does not read %s into a prompt",
  async (path) => {
    const secrets = { "../outside.md": "secret", "plancommit.yaml": "secret", ".env": "secret" };
    const dir = await projectWith({ "workflows/a.yaml": naming(path), ...secrets });
    await symlink(join(dir, "../outside.md"), join(dir, "workflows/link.md"));

    const [source] = await readWorkflows(dir);

    expect(source.files).toStrictEqual({});
    expect(() => compileWorkflow(source)).toThrow(`workflows/a.yaml:3:3: error: plan.prompt: Cannot read "${path}"`);
  },
);

test("refuses two workflows of one name", async () => {
  const dir = await projectWith({ "workflows/a.yaml": "name: shop", "workflows/b.yaml": "name: shop" });

  await expect(readWorkflows(dir)).rejects.toThrow('workflows/a.yaml and workflows/b.yaml are both named "shop"');
});

test("says what to do about another encoding, or a folder that is no project", async () => {
  const dir = await projectWith({ "workflows/a.yaml": Buffer.from("name: café", "latin1") });

  await expect(readWorkflows(dir)).rejects.toThrow("a.yaml cannot be read. Save it as UTF-8.");
  await expect(loadOperator(dir, {})).rejects.toThrow("plancommit.yaml does not exist");
});

test("a version follows the content, side files included, and not how it was saved", () => {
  const source = { file: "a.yaml", text: "name: shop\n", files: { "p.md": "a\nb" } };

  expect(versionOf(source)).toMatch(/^[0-9a-f]{16}$/);
  expect(versionOf({ file: "b.yml", text: "\uFEFFname: shop\r\n", files: { "p.md": "a\r\nb" } })).toBe(
    versionOf(source),
  );
  expect(versionOf({ ...source, files: { "p.md": "a\nc" } })).not.toBe(versionOf(source));
});
