export {
  defineTool,
  Refusal,
  type ServeOptions,
  serveTools,
  type ToolContext,
  type ToolDefinition,
  type ToolServer,
} from "@plancommit/tool-executor/serve-tools";
// So that a project needs no dependency of its own to write schemas.
export { z } from "zod";
