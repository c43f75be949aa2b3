import { startStack } from "@plancommit/testkit/stack";
import { until } from "@plancommit/testkit/until";
import { expect, test } from "vitest";

const workflow = `
name: hours
input:
  text: { type: string }
intents:
  ask_hours:
    description: The customer asks when the shop is open.
    examples: ["When are you open?"]
    confidence: { approve: 0, confirm: 0 }
    reply: From nine to five.
`;
const stack = await startStack({ project: { "plancommit.yaml": "{}", "workflows/hours.yaml": workflow } });

test("an analyst reads reports and alerts, and only an admin erases", async () => {
  const [analyst, shop] = await Promise.all([stack.token("dana", "analyst"), stack.token("shop", "submitter")]);
  const request = { workflow: "hours", input: { text: "When are you open?" } };
  const [alone, turn] = [await stack.settle(request, shop), await stack.settle({ ...request, session: "s1" }, shop)];
  const status = async (...call) => (await stack.api(...call)).status;

  const { groups } = await until(async () => {
    const { body } = await stack.api("GET", "/v1/report?by=workflow", undefined, analyst);
    return body.total.statuses[0].tasks === 2 && body;
  });
  expect(groups).toMatchObject([{ key: "hours", figures: { statuses: [{ status: "committed", tasks: 2 }] } }]);
  expect((await stack.api("GET", "/v1/alerts", undefined, analyst)).body).toEqual({ alerts: [] });
  expect(await status("GET", "/v1/report", undefined, shop)).toBe(403);
  expect(await status("GET", "/v1/report?from=yesterday")).toBe(422);
  expect(await status("POST", `/v1/tasks/${alone.id}/erase`, {}, analyst)).toBe(403);

  expect((await stack.api("POST", `/v1/tasks/${alone.id}/erase`, {})).body).toEqual({ erased: [alone.id] });
  expect((await stack.api("POST", "/v1/sessions/s1/erase", { submitter: "shop" })).body).toEqual({ erased: [turn.id] });
  expect(await stack.sql("select from plancommit.events where content like '%open%'")).toEqual([]);
});
