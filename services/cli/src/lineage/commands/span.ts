import { chooseWorkflow } from "../../connect.ts";
import type { JsonOption } from "../../declare/command.ts";
import { withProgress } from "../../progress.ts";
import type { History, Past, Span } from "../history.ts";

export type SpanOptions = JsonOption & Span;

/** Gives the work a span of history to read, under a progress bar. */
export async function readSpan<T>(
  label: string,
  history: History,
  span: Span,
  work: (tasks: AsyncIterable<Past>) => Promise<T>,
): Promise<T> {
  const { total, tasks } = await history.read(span);
  return withProgress(label, total, (advance) => work(tasks(advance)));
}

/** The workflow of that name, or all without one. */
export function named<W extends { readonly name: string }>(all: readonly W[], name: string | undefined): readonly W[] {
  return name === undefined ? all : [chooseWorkflow(all, name)];
}
