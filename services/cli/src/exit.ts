import { ApiError } from "@plancommit/api/client";
import { Fault, messageOfError } from "@plancommit/task/fault";
import { CommanderError } from "commander";
import { jsonText, note, print, styled } from "./terminal.ts";

export const EXIT = { done: 0, refused: 1, usage: 2, unavailable: 3, notCommitted: 4, waiting: 5 } as const;
export type Exit = keyof typeof EXIT;

export const EXIT_HELP = `Exit codes:
  0  done
  1  refused, or mistakes were found
  2  the command or its input is wrong
  3  a server cannot be reached
  4  the task was rejected, failed or was cancelled
  5  the task has not ended`;

/** Ends a command with a message that names the cause and the fix. */
export class Stop extends Error {
  override readonly name = "Stop";
  readonly exit: Exit;

  constructor(exit: Exit, message: string, options?: ErrorOptions) {
    super(message, options);
    this.exit = exit;
  }
}

const ADVICE: Readonly<Record<string, string>> = {
  gateway_unavailable: "Check PLANCOMMIT_URL, or start `plancommit dev` in this folder.",
  unauthenticated: "Set PLANCOMMIT_TOKEN to one from `plancommit token create`.",
  workflow_not_found: "`plancommit deploy` deploys the project's workflows.",
  task_not_found: "`plancommit tasks` lists those that you may see.",
  review_not_found: "`plancommit review list` shows what waits.",
  own_task: "Set PLANCOMMIT_TOKEN to another reviewer's token.",
};
const WRONG_INPUT = ["request_invalid", "input_invalid", "plan_invalid", "too_large", "too_deep"];

export function reportFailure(error: unknown, json: boolean): void {
  // Help and the version have been printed by now.
  if (error instanceof CommanderError && /help|version/i.test(error.code)) {
    process.exitCode = error.exitCode === 0 ? EXIT.done : EXIT.usage;
    return;
  }
  const { exit, ...failure } = describeFailure(error);
  process.exitCode = EXIT[exit];
  if (json) print(jsonText({ error: failure }));
  else if (/^\S+:\d+: /.test(failure.message)) note(failure.message);
  else note(styled("red", "error: "), failure.message);
  if (process.env.PLANCOMMIT_DEBUG && error instanceof Error) note(error.stack ?? "");
}

export function describeFailure(error: unknown): { exit: Exit; code: string; message: string; problems?: unknown } {
  if (error instanceof Stop) return { exit: error.exit, code: error.exit, message: error.message };
  if (error instanceof CommanderError) {
    const message = `${error.message.replace(/^error: /, "")}\nAdd --help to see the options and examples.`;
    return { exit: "usage", code: "usage", message };
  }
  if (!(error instanceof ApiError || error instanceof Fault)) {
    return { exit: "refused", code: "failed", message: messageOfError(error) };
  }
  const { code, retryable } = error;
  const exit = retryable ? "unavailable" : WRONG_INPUT.includes(code) ? "usage" : "refused";
  const problems = error instanceof ApiError && error.problems.length > 0 ? error.problems : undefined;
  const message = error.message.replace("set allow_breaking_input", "add --allow-breaking-input");
  return { exit, code, message: [message, ADVICE[code]].join(" ").trim(), problems };
}
