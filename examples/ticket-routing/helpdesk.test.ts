import { plan, testProject } from "plancommit/testing";
import { expect, onTestFinished, test } from "vitest";
import { startStack } from "../../libs/testkit/src/stack.ts";
import { serveHelpdesk } from "./helpdesk.ts";

const dir = import.meta.dirname;
const project = await testProject({ dir, tools: { "tickets.open": () => ({ id: "T1001", team: "网络组" }) } });
const submit = (text, ...replies) => project.submit("helpdesk", { text, employee: "wang.fang" }, { replies });

test.each([
  ["三楼的网络又断了", 201],
  ["我在家连不上vpn", 201],
  ["今天早上邮箱一直登录不了", 202],
  ["会议室的打印机又卡纸了", 203],
  ["报销系统一直报错", 305],
])("with no model, %s goes to group %i once the employee confirms", async (text, group) => {
  const asking = await submit(text);
  expect(asking).toMatchObject({ status: "awaiting_confirmation", calls: [] });

  const task = await asking.answer({ answer: "confirm" });

  expect(task.calls).toEqual([{ tool: "tickets.open", args: { group, employee: "wang.fang", text } }]);
});

test("a request that is no ticket goes to a person", async () => {
  expect(await submit("食堂今天中午吃什么")).toMatchObject({ status: "awaiting_review", calls: [] });
});

test("a model names the meaning, and never sees a group's number", async () => {
  const task = await submit("Outlook 发不出信", plan("report_fault", { system: "邮箱" }));

  expect(task).toMatchObject({ status: "committed", output: { group: 202 } });
  expect(JSON.stringify(task.prompts)).not.toMatch(/\b(201|202|203|305)\b/);
});

test("a meaning that the table lacks is not guessed at again, and a person routes it", async () => {
  const waiting = await submit("投影仪没有画面", plan("report_fault", { system: "其他" }));
  expect(waiting).toMatchObject({ status: "awaiting_review", prompts: { length: 1 }, calls: [] });

  const task = await waiting.edit([{ intent: "report_fault", params: { system: "打印机" } }]);

  expect(task).toMatchObject({ status: "committed", output: { group: 203 } });
});

test("on real servers and with no model, a ticket is opened, and only its owner can follow it", async () => {
  const helpdesk = await serveHelpdesk(0);
  onTestFinished(() => helpdesk.close());
  const stack = await startStack({ project: dir, env: { HELPDESK_URL: helpdesk.url } });
  const say = (employee, text) => stack.settle({ workflow: "helpdesk", input: { text, employee } });

  const asking = await say("wang.fang", "三楼的网络又断了");
  const opened = await stack.api("POST", `/v1/tasks/${asking.id}/answer?wait=30s`, { answer: "confirm" });

  expect(asking.message).toBe("要为您提交一张网络故障工单吗？");
  expect(opened.body.output).toEqual({ ticket: "T1001", group: 201, reply: "已创建工单 T1001，由网络组处理。" });
  expect((await say("wang.fang", "查一下工单 T1001 的进度")).output).toBe("工单 T1001 正由网络组处理。");
  expect((await say("li.lei", "查一下工单 T1001 的进度")).message).toBe("没有找到您的这张工单。");
});
