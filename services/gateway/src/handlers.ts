import type { Gateway, Handlers } from "./gateway.ts";
import { accessHandlers } from "./handlers/access.ts";
import { auditHandlers } from "./handlers/audit.ts";
import { commandHandlers } from "./handlers/commands.ts";
import { decisionHandlers } from "./handlers/decisions.ts";
import { deployHandlers } from "./handlers/deploy.ts";
import { historyHandlers } from "./handlers/history.ts";
import { inboxHandlers } from "./handlers/inbox.ts";
import { lineageHandlers } from "./handlers/lineage.ts";
import { pauseHandlers } from "./handlers/pauses.ts";
import { sessionHandlers } from "./handlers/sessions.ts";
import { taskHandlers } from "./handlers/tasks.ts";
import { workflowHandlers } from "./handlers/workflows.ts";

export function createHandlers(gateway: Gateway): Handlers {
  return {
    ...taskHandlers(gateway),
    ...lineageHandlers(gateway),
    ...commandHandlers(gateway),
    ...inboxHandlers(gateway),
    ...decisionHandlers(gateway),
    ...workflowHandlers(gateway),
    ...deployHandlers(gateway),
    ...pauseHandlers(gateway),
    ...historyHandlers(gateway),
    ...sessionHandlers(gateway),
    ...accessHandlers(gateway),
    ...auditHandlers(gateway),
  };
}
