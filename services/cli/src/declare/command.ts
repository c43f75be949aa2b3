import { type Command, InvalidArgumentError } from "commander";

/** The option that every command has. */
export interface JsonOption {
  readonly json?: boolean | undefined;
}

/** Adds a command that has `--json`, and examples in its help. Each example is what follows `plancommit`. */
export function command(parent: Command, usage: string, summary: string, examples: readonly string[]): Command {
  return group(parent, usage, summary, examples).option("--json", "print JSON, errors included");
}

/** Adds a command that only holds others. */
export function group(parent: Command, usage: string, summary: string, examples: readonly string[]): Command {
  const lines = examples.map((example) => `  plancommit ${example}`);
  return parent
    .command(usage)
    .description(summary)
    .addHelpText("after", `\nExamples:\n${lines.join("\n")}`);
}

/** An action whose module is loaded only when it runs, so that no command pays for another's libraries. */
export function lazy<Name extends string>(
  load: () => Promise<Record<NoInfer<Name>, (...args: never[]) => Promise<void>>>,
  name: Name,
): (...args: unknown[]) => Promise<void> {
  return async (...args) => (await load())[name](...(args as never[]));
}

/** For an option that may be given many times. */
export function collect(value: string, earlier: readonly string[] = []): string[] {
  return [...earlier, value];
}

export function wholeNumber(least: number, most: number): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
    throw new InvalidArgumentError(`Give a whole number from ${least} to ${most}.`);
  };
}
