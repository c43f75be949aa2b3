import type { Command } from "commander";

/** The commands that read or erase the lineage. */
export function declareLineage(_program: Command): void {}
