import { expect, test } from "vitest";
import { operatorJsonSchema } from "./editor-schema.ts";
import { compileSchema } from "./json-schema.ts";
import { parseOperator } from "./operator.ts";

const variable = (name) => `$\{${name}}`;

test("an empty file, or one of empty sections, gives the defaults", () => {
  const operator = parseOperator("# nothing yet\n", {});

  expect(operator).toMatchObject({ models: {}, tools: {}, limits: { body_bytes: 1_048_576, tasks_in_flight: 4096 } });
  expect(parseOperator("models:\ntools:\nlimits:\n", {})).toStrictEqual(operator);
});

test("reads a variable as the type that its place calls for", () => {
  const text = `
    models:
      default:
        base_url: ${variable("HOST")}/v1
        api_key: ${variable("KEY")}
        model: ${variable("MODEL:-small")}
        sampling: ${variable("SAMPLING")}
        timeout: ${variable("SECONDS")}s
    limits:
      nesting: ${variable("NESTING:-8")}`;

  const operator = parseOperator(text, {
    HOST: "http://127.0.0.1",
    KEY: "12345",
    MODEL: "",
    SAMPLING: "false",
    SECONDS: "1.5",
  });

  expect(operator).toMatchObject({
    models: {
      default: { base_url: "http://127.0.0.1/v1", api_key: "12345", model: "small", sampling: false, timeout: 1500 },
    },
    limits: { nesting: 8 },
  });
});

test("a variable's value is neither YAML nor another variable, even behind an alias", () => {
  const value = `a" # b: [${variable("OTHER")}`;
  const text = `models:\n  a: &a\n    api_key: ${variable("KEY")}\n    model: $${variable("KEPT")}\n  b: *a`;

  expect(parseOperator(text, { KEY: value }).models.b).toMatchObject({ api_key: value, model: variable("KEPT") });
});

test("lists every mistake with its line, and no secret", () => {
  const text = `tools:
  pay:
    kind: http
    url: ${variable("SHOP_URL")}/pay
    idempotant: true
  mail:
    kind: smtp
limits:
  nesting: ${variable("KEY")}`;

  expect(() => parseOperator(text, { KEY: "sk-secret" })).toThrow(
    expect.objectContaining({
      code: "config_invalid",
      message: [
        "plancommit.yaml:4:5: error: tools.pay.url: The environment variable SHOP_URL is not set.",
        'plancommit.yaml:5:5: error: tools.pay.idempotant: Unknown key "idempotant". Did you mean "idempotent"?',
        "plancommit.yaml:7:5: error: tools.mail.kind: Expected one of: http, grpc, mcp, sql, read_sql.",
        "plancommit.yaml:9:3: error: limits.nesting: Expected a number.",
      ].join("\n"),
    }),
  );
});

test.each(["*sk-secret", "!sk-secret", '"sk-secret', "sk-secret: a", "|sk-secret", '"\\usk-secret"'])(
  "broken YAML in api_key: %s is not quoted back",
  (written) => {
    const parse = () => parseOperator(`models:\n  default:\n    api_key: ${written}\n`, {});

    expect(parse).toThrow(/^plancommit\.yaml:\d/);
    expect(parse).not.toThrow(/sk-/);
  },
);

test("a value that ran into its key is not quoted back", () => {
  expect(() => parseOperator("models: { default: { api_key:sk-secret } }", {})).toThrow(
    /^plancommit.yaml:1:22: error: models.default.api_key:…: Unknown key "api_key:…"(?!.*sk-)/,
  );
});

test("the editor's schema takes a variable for a number, and refuses an unknown key", () => {
  const { properties } = operatorJsonSchema();
  const fits = (limits) => compileSchema(properties.limits)(limits).ok;

  expect([fits({ nesting: 5 }), fits({ nesting: variable("N") }), fits({ nestng: 5 })]).toStrictEqual([
    true,
    true,
    false,
  ]);
});
