import { STATUS_CODES } from "node:http";
import type { Problem, SourceProblem } from "@plancommit/api/problem";
import type { Logger } from "@plancommit/runtime/log";
import { plainError } from "@plancommit/store/database";
import { Fault } from "@plancommit/task";
import { formatProblems } from "@plancommit/workflow/problem";

/** What a caller is told of an error. One that nobody foresaw goes to the log instead. */
export function problemOf(error: unknown, log: Logger): Problem {
  const plain = plainError(error);
  const fault = plain instanceof Fault ? plain : new Fault("internal", "The gateway failed. Its log has the cause.");
  if (fault.status === 500) log.error({ err: plain }, "a request failed");
  const { status, code } = fault;
  // The driver's words name the database's address, and a stranger can be told of an outage.
  const detail = code === "database_unavailable" ? "Postgres is not available. Try again." : fault.message;
  const problems = fault instanceof SourceFault ? fault.problems : undefined;
  return { title: STATUS_CODES[status] ?? "Error", status, code, detail, problems };
}

export class SourceFault extends Fault {
  readonly problems: SourceProblem[];

  constructor(problems: SourceProblem[]) {
    super("workflow_invalid", formatProblems(problems));
    this.problems = problems;
  }
}
