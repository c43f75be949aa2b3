// No durability: the ceiling.
import { commit, plan, review, tool } from "../lib/work.mjs";

export async function start() {
  return {
    async submit(id, text) {
      const p = await plan(text);
      if (!(await review(p)).approved) return "rejected";
      return commit(p, await tool(id, p));
    },
    async stop() {},
  };
}
