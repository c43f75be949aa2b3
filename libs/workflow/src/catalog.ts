import { LRUCache } from "lru-cache";
import { compileWorkflow, type WorkflowSource } from "./compile.ts";
import type { Workflow, Workflows } from "./workflow.ts";

const MAX_VERSIONS = 256;

/** Compiles each version once, however many tasks ask for it at the same time. */
export function createCatalog(load: (version: string) => Promise<WorkflowSource>): Workflows {
  const cache = new LRUCache<string, Promise<Workflow>>({ max: MAX_VERSIONS });
  return {
    get(version) {
      const cached = cache.get(version);
      if (cached) return cached;
      const workflow = load(version).then(compileWorkflow);
      cache.set(version, workflow);
      // The caller gets the failure; the next one tries again.
      workflow.catch(() => cache.delete(version));
      return workflow;
    },
  };
}
