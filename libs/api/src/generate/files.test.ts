import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { z } from "zod";
import { file_plancommit_v1_gateway as published } from "../gen/plancommit/v1/gateway_pb.ts";
import { OPERATIONS } from "../operations.ts";
import { generatedFiles } from "./files.ts";
import { protoFile } from "./proto.ts";

test.each(Object.entries(generatedFiles()))("%s is what `npm run api` writes", (path, content) => {
  expect(readFileSync(new URL(`../../../../${path}`, import.meta.url), "utf8")).toBe(content);
});

test("a field keeps its number, and a removed one's is not used again", () => {
  const getTask = { ...OPERATIONS.getTask, request: z.object({ full: z.boolean(), id: z.string() }) };

  expect(protoFile({ getTask }, published)).toContain(
    "{\n  reserved 2;\n  optional bool full = 3;\n  string id = 1;\n}",
  );
});
