// LangGraph JS, one node per step, Postgres checkpointer, durability "sync".
import { Annotation, END, START, StateGraph } from "@langchain/langgraph";
import { PostgresSaver } from "@langchain/langgraph-checkpoint-postgres";
import pg from "pg";
import { PG_URL } from "../lib/ports.mjs";
import { knob } from "../lib/util.mjs";
import { commit, plan, review, tool } from "../lib/work.mjs";

export async function start() {
  const config = { pool: knob("POOL", 10) };
  const checkpointer = new PostgresSaver(new pg.Pool({ connectionString: PG_URL, max: config.pool }));
  await checkpointer.setup();
  const State = Annotation.Root({
    text: Annotation(),
    proposal: Annotation(),
    verdict: Annotation(),
    effect: Annotation(),
    result: Annotation(),
  });
  const graph = new StateGraph(State)
    .addNode("plan", async (s) => ({ proposal: await plan(s.text) }))
    .addNode("review", async (s) => ({ verdict: await review(s.proposal) }))
    .addNode("tool", async (s, c) => ({ effect: await tool(c.configurable.thread_id, s.proposal) }))
    .addNode("commit", async (s) => ({ result: await commit(s.proposal, s.effect) }))
    .addEdge(START, "plan")
    .addEdge("plan", "review")
    .addConditionalEdges("review", (s) => (s.verdict.approved ? "tool" : END), ["tool", END])
    .addEdge("tool", "commit")
    .addEdge("commit", END)
    .compile({ checkpointer });
  const options = (id) => ({ configurable: { thread_id: id }, durability: "sync" });
  return {
    config,
    submit: async (id, text) => (await graph.invoke({ text }, options(id))).result,
    stop: () => checkpointer.end(),
    // For crash.mjs.
    stored: async (id) => (await graph.getState(options(id))).values.result,
    resume: (id) => graph.invoke(null, options(id)),
  };
}
