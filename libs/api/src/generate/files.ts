import { createRequire } from "node:module";
import { stringify } from "yaml";
import { file_plancommit_v1_gateway as published } from "../gen/plancommit/v1/gateway_pb.ts";
import { OPERATIONS } from "../operations.ts";
import { asyncApi } from "./asyncapi.ts";
import { openApi } from "./openapi.ts";
import { protoFile } from "./proto.ts";
import { routesModule } from "./routes.ts";

const NOTICE = "Written by `npm run api`. Do not edit.";

/** What follows from the table of operations, by its path in the checkout. */
export function generatedFiles(): Record<string, string> {
  const { version } = createRequire(import.meta.url)("plancommit/package.json");
  const yaml = (document: object) =>
    `# ${NOTICE}\n${stringify(document, { aliasDuplicateObjects: false, lineWidth: 120 })}`;
  return {
    "libs/api/src/gen/routes.ts": `// ${NOTICE}\n\n${routesModule(OPERATIONS)}`,
    "proto/plancommit/v1/gateway.proto": `// ${NOTICE}\n\n${protoFile(OPERATIONS, published)}`,
    "docs/openapi.yaml": yaml(openApi(OPERATIONS, version)),
    "docs/asyncapi.yaml": yaml(asyncApi(version)),
  };
}
