import { digestOf } from "@plancommit/task";
import { plainText } from "./yaml-file.ts";

export interface WorkflowSource {
  /** Its path within the project, for messages. */
  readonly file: string;
  readonly text: string;
  /** The files that it names with `{ file: path }`, by that path. */
  readonly files: Readonly<Record<string, string>>;
}

/** Names a workflow by its content alone, so that every checkout of it deploys as the same version. */
export function versionOf({ text, files }: WorkflowSource): string {
  const sideFiles = Object.entries(files).map(([path, content]) => [path, plainText(content)]);
  return digestOf([plainText(text), Object.fromEntries(sideFiles)]).slice(0, 16);
}
