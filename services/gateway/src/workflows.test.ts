import { expect, test } from "vitest";
import { SUPPORT, sourceOf, startBench, ticket } from "./test-bench.ts";

const { admin } = await startBench();
const deploy = (text, options) => admin.deploy({ sources: [sourceOf(text)], ...options });
const versions = async () => (await admin.listVersions({ workflow: "support" })).versions;

test("an unchanged version, a dry run and a deploy with any mistake change nothing", async () => {
  const good = SUPPORT.replace("Done.", "Paid.");
  const bad = SUPPORT.replace("name: support", "name: other").replace("tool: pay", "tool: pey");

  expect((await deploy(SUPPORT)).releases).toMatchObject([{ unchanged: true }]);
  expect((await deploy(good, { dry_run: true })).releases).toMatchObject([
    { unchanged: false, changes: [{ kind: "changed" }] },
  ]);
  await expect(admin.deploy({ sources: [sourceOf(good), sourceOf(bad)] })).rejects.toMatchObject({
    code: "workflow_invalid",
    problems: expect.arrayContaining([
      expect.objectContaining({ file: "workflows/support.yaml", line: 13, severity: "error" }),
    ]),
  });
  await expect(deploy("name: [")).rejects.toMatchObject({ code: "workflow_invalid" });
  await expect(admin.deploy({ sources: [sourceOf(good), sourceOf(SUPPORT)] })).rejects.toThrow("Two of the workflows");
  expect(await versions()).toHaveLength(1);
});

test("a field that is still used cannot be removed", async () => {
  await expect(deploy(SUPPORT.replace("amount: { type", "sum: { type"))).rejects.toThrow(
    /:13:\d+: error: .*params.amount/,
  );
});

test("a change that breaks input needs consent, and can be rolled back", async () => {
  const stricter = SUPPORT.replace(", optional: true", "");
  await expect(deploy(stricter)).rejects.toMatchObject({
    code: "deploy_stopped",
    message: expect.stringContaining("order"),
  });

  const [{ version, previous }] = (await deploy(stricter, { allow_breaking_input: true })).releases;
  await expect(admin.submit(ticket())).rejects.toMatchObject({ code: "input_invalid" });
  await admin.rollback({ workflow: "support" });

  expect((await admin.submit(ticket())).version).toBe(previous);
  expect(await versions()).toMatchObject([
    { kind: "rollback", version: previous, by: "admin" },
    { version },
    { version: previous },
  ]);
  expect((await admin.getVersion({ workflow: "support", version })).source.text).toBe(stricter);
  await expect(admin.getVersion({ workflow: "other", version })).rejects.toMatchObject({ status: 404 });
  await expect(admin.rollback({ workflow: "support", version: version.slice(0, 6) })).rejects.toMatchObject({
    code: "deploy_stopped",
  });
});

test("pauses are listed, and a mistyped name is not taken for one", async () => {
  await expect(admin.pause({ kind: "tool", name: "pey" })).rejects.toThrow('Did you mean "pay"?');

  await Promise.all([admin.pause({ kind: "tool", name: "pay" }), admin.pause({ kind: "workflow", name: "support" })]);

  expect((await admin.listWorkflows()).workflows).toMatchObject([
    { name: "support", paused: true, input: { required: ["text"] } },
  ]);
  expect((await admin.resume({ kind: "workflow", name: "support" })).pauses).toMatchObject([
    { kind: "tool", name: "pay", by: "admin" },
  ]);
});
