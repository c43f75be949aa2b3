import { once } from "node:events";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { text } from "node:stream/consumers";
import {
  approvalDigest,
  type Draft,
  type JsonObject,
  type PlannedCall,
  route,
  type Step,
  type Task,
} from "@plancommit/task";
import { acceptedTask, after, NOW, runStep } from "@plancommit/testkit/tasks";
import { type ToolConfig, ToolsSection, targetOf } from "@plancommit/workflow/operator/tools";
import type { Workflow } from "@plancommit/workflow/workflow";
import { onTestFinished } from "vitest";
import { createStep, type Ports } from "./step.ts";
import type { ToolRequest } from "./tool.ts";
import { openToolbox } from "./toolbox.ts";

const PLAN = { analysis: "", actions: [{ intent: "refund", params: {} }], alternatives: [], confidence: 1 };
const TRACEPARENT = acceptedTask().request.traceparent;

/** The step and the toolbox over a `tools` section, for one test. */
export function bench(section: unknown, ports: Partial<Ports> = {}) {
  const tools = ToolsSection.parse(section);
  const toolbox = openToolbox(tools);
  onTestFinished(toolbox.close);
  const workflows = { get: async () => ({ timezone: "UTC" }) as Workflow };
  const step = createStep({
    tools,
    invoke: toolbox.invoke,
    workflows,
    pauses: { find: async () => undefined },
    ...ports,
  });
  const usual = { purpose: "do", key: "key-1", repeated: false, traceparent: TRACEPARENT, acceptedAt: NOW } as const;
  const call = (tool: string, args: JsonObject = {}, request: Partial<ToolRequest> = {}) =>
    toolbox.invoke({ ...usual, tool, args, timezone: async () => "UTC", ...request });
  return { tools, step, call, probe: toolbox.probe };
}

export const args = { order: "A17", amount: 20 };

/** A task whose approved call to `pay` is open. */
export async function paying(answer: Parameters<typeof serveHttp>[0], settings = {}, ports: Partial<Ports> = {}) {
  const server = await serveHttp(answer);
  const section = {
    pay: { kind: "http", url: `${server.url}/pay`, retries: 2, ...settings },
    find: { kind: "http", method: "GET", url: `${server.url}/find`, effect: "read" },
  };
  const { tools, step } = bench(section, ports);
  const task = after(approved(planned("pay", tools.pay as ToolConfig, args)), request("pay", { args }));
  const sent = () => server.heard.filter(({ url }) => url === "/pay");
  return { server, step, task, sent };
}

export function planned(name: string, tool: ToolConfig, args: JsonObject = {}): PlannedCall {
  const { effect, idempotent } = tool;
  return { action: 0, step: name, tool: name, target: targetOf(tool), effect, idempotent, args };
}

export function approval(...calls: PlannedCall[]): Draft[] {
  return [
    { type: "plan.proposed", data: { plan: PLAN, source: "model" } },
    { type: "plan.reviewed", data: { verdict: "approve", findings: [], calls, digest: approvalDigest(PLAN, calls) } },
  ];
}

export function approved(...calls: PlannedCall[]): Task {
  return after(acceptedTask(), ...approval(...calls));
}

export function request(tool: string, data: Partial<Draft<"call.requested">["data"]> = {}): Draft {
  return { type: "call.requested", data: { action: 0, step: tool, purpose: "do", tool, args: {}, ...data } };
}

/** Runs the step for as long as it is next, jumping over delays. `types` are those of the events that it appended. */
export async function settle(step: Step, from: Task): Promise<{ task: Task; types: string[] }> {
  const types: string[] = [];
  let task = from;
  for (let next = route(task); next?.stage === "tool-executor" && next.after !== "pause"; next = route(task)) {
    const now = next.after === "timer" ? next.dueAt : NOW;
    const ran = await runStep(step, task, { now: () => now });
    types.push(...ran.drafts.map(({ type }) => type));
    task = ran.task;
  }
  return { task, types };
}

type Heard = Pick<IncomingMessage, "method" | "url" | "headers"> & { readonly body: string };

/** An HTTP server on loopback, which keeps what it heard. */
export async function serveHttp(answer: (response: ServerResponse, heard: Heard, count: number) => unknown) {
  const heard: Heard[] = [];
  const server = createServer(async (incoming, response) => {
    const one = { method: incoming.method, url: incoming.url, headers: incoming.headers, body: await text(incoming) };
    await answer(response, one, heard.push(one));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = server.address() as AddressInfo;
  const stop = async () => {
    server.closeAllConnections();
    await new Promise((resolve) => server.close(resolve));
  };
  onTestFinished(stop);
  return {
    url: `http://127.0.0.1:${port}`,
    heard,
    stop,
    restart: () => once(server.listen(port, "127.0.0.1"), "listening"),
  };
}

export function json(response: ServerResponse, body: unknown, status = 200, headers = {}): void {
  response.writeHead(status, { "content-type": "application/json", ...headers });
  response.end(typeof body === "string" ? body : JSON.stringify(body));
}
