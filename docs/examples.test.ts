import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { checkWorkflow } from "../libs/workflow/src/check.ts";
import { parseOperator } from "../libs/workflow/src/operator.ts";
import { standIns } from "../services/cli/src/stand-ins.ts";

const SECRETS = { FINANCE_WEBHOOK_SECRET: `whsec_${"A".repeat(32)}` };

const read = (path) => readFileSync(new URL(path, import.meta.url), "utf8");
const yamlIn = (path) => Array.from(read(path).matchAll(/```yaml\n(.*?)```/gs), ([, text]) => text);
const operatorOf = (text) => parseOperator(text, { ...standIns(text), ...SECRETS });

test("the README's workflow has no mistake", () => {
  const [text] = yamlIn("../README.md");

  expect(
    checkWorkflow({ file: "README.md", text, files: {} }, operatorOf(read("../examples/support/plancommit.yaml"))),
  ).toStrictEqual([]);
});

test.each(["tools.md", "read-sql.md", "models.md", "access.md", "monitoring.md"])(
  "the settings in %s are valid",
  (page) => {
    const settings = yamlIn(page).filter((text) => /^(models|tools|gateway|audit):/m.test(text));

    expect(settings.map(operatorOf).length).toBeGreaterThan(0);
  },
);
