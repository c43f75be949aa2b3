import { endpointsOf, ModelsSection } from "@plancommit/workflow/operator/models";
import { expect, test } from "vitest";
import { profileOf } from "./profiles.ts";

const settingsOf = (model) => ModelsSection.parse({ default: { model: "m", ...model } }).default;

test.each([
  ["https://api.openai.com/v1", "openai"],
  ["https://shop.openai.azure.com/openai/v1", "azure"],
  ["https://api.anthropic.com/v1/", "anthropic"],
  ["https://generativelanguage.googleapis.com/v1beta/openai/", "gemini"],
  ["https://api.deepseek.com", "deepseek"],
  ["https://dashscope-intl.aliyuncs.com/compatible-mode/v1", "qwen"],
  ["http://localhost:11434/v1", "ollama"],
  ["http://localhost:8000/v1", "generic"],
])("%s is %s", (url, name) => {
  expect(profileOf(settingsOf({}), url).name).toBe(name);
});

test("a key alone means OpenAI, but not beside a list of endpoints", () => {
  const endpointsFor = (endpoints) => endpointsOf(settingsOf({ api_key: "k", base_url: "", endpoints }));

  expect(endpointsFor([])).toStrictEqual([{ baseUrl: "https://api.openai.com/v1", apiKey: "k" }]);
  expect(endpointsFor([{ base_url: "http://localhost:1" }])).toStrictEqual([
    { baseUrl: "http://localhost:1", apiKey: "k" },
  ]);
  expect(endpointsFor([{ base_url: "" }])).toStrictEqual([]);
});

test.each([
  [{ fallback: ["spare"] }, 'no model named "spare"'],
  [{ fallback: ["matcher", "default"] }, "only be the last"],
  [{ fallback: ["default"] }, "tried twice"],
  [{ base_url: "localhost:8000" }, "http or https URL"],
  [{ api_key: "k", model: "" }, "provider's name for the model"],
  [{ api_key: "a\nb" }, "on one line"],
  [{ rate: 500 }, "such as 20/s"],
])("refuses %j", (model, message) => {
  const { error } = ModelsSection.safeParse({ default: { model: "m", ...model } });

  expect(error.issues[0].message).toContain(message);
});
