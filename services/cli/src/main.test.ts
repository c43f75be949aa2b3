import { readFile, writeFile } from "node:fs/promises";
import { createServer } from "node:http";
import { dirname, join } from "node:path";
import { freePort } from "@plancommit/local/ports";
import { startStack, writeProject } from "@plancommit/testkit/stack";
import { afterAll, describe, expect, test } from "vitest";
import { run } from "./command.fixture.ts";

const DESK = `name: desk
input:
  text: { type: string }
  account: { type: integer, optional: true, description: Whose it is. }
  name: { type: string, default: "", hidden: true }
session:
  variables:
    city: { type: string }
intents:
  greet:
    examples: [hello there, hello, good morning]
    reply: "You said {{ input.text }}{{ input.name }}"
  pay:
    examples: [pay 20 now, please pay 35, make a payment of 7]
    params: { amount: { type: number } }
    steps: [{ id: pay, tool: bank.pay, args: { amount: params.amount } }]
    reply: "Paid {{ params.amount }}."
  move:
    examples: [I moved to Paris, I have moved house to Oslo]
    params: { city: { type: string, enum: [Paris, Oslo] } }
    rules: [{ when: "true", then: confirm }]
    set: { city: params.city }
    reply: "Noted {{ params.city }}."
`;

// It breaks the connection on 13, which leaves that call in doubt.
const paid = [];
const bankPort = await freePort();
const bank = createServer(async (request, response) => {
  const { amount } = JSON.parse((await request.toArray()).join("") || "{}");
  if (amount) paid.push(amount);
  if (amount === 13) response.destroy();
  else response.setHeader("content-type", "application/json").end("{}");
}).listen(bankPort, "127.0.0.1");
afterAll(() => void bank.close());

const operator = `tools:\n  bank.pay: { kind: http, url: "http://127.0.0.1:${bankPort}/pay" }\n`;
const stack = await startStack({ project: { "plancommit.yaml": operator, "workflows/desk.yaml": DESK } });
const place = { cwd: stack.dir, env: stack.env };
const reviewer = { ...place, env: { ...stack.env, PLANCOMMIT_TOKEN: await stack.token("rita", "reviewer") } };
const cli = (...args) => run(stack.command, args, place);
const json = async (...args) => JSON.parse((await cli(...args, "--json")).stdout);
const review = (args, stdin) => run(stack.command, ["review", ...args], { ...reviewer, stdin });
const waiting = (text, session) => stack.settle({ workflow: "desk", input: { text }, session });
const save = (path, text) => writeFile(join(stack.dir, path), text);
const says = (code, stream, text) => ({ code, [stream]: expect.stringContaining(text) });

describe.concurrent("without a server", () => {
  test("a wrong command line gets one message and the code 2", async () => {
    expect(await cli("sumbit")).toMatchObject(says(2, "stderr", "Did you mean submit?"));
    expect(await json("tasks", "--limit", "0")).toMatchObject({ error: { code: "usage" } });
    expect(await cli("review", "edit", "--help")).toMatchObject(says(0, "stdout", "Examples:"));
  });

  test("a gateway that is away gets the code 3, and no stack", async () => {
    const url = `http://127.0.0.1:${await freePort()}`;

    const { code, stderr } = await run(stack.command, ["tasks"], {
      ...place,
      env: { ...stack.env, PLANCOMMIT_URL: url },
    });

    expect([code, stderr.split("\n")]).toStrictEqual([3, [expect.stringContaining(`No answer came from ${url}`), ""]]);
  });

  test("check and deploy name the place and the cause of a mistake", async () => {
    const cwd = await writeProject({
      "plancommit.yaml": operator,
      "workflows/a.yaml": DESK.replace("bank.pay", "bank.pai"),
    });

    for (const name of ["check", "deploy"]) {
      const { code, stderr } = await run(stack.command, [name], { ...place, cwd });
      expect([code, stderr]).toStrictEqual([
        1,
        expect.stringMatching(/^workflows\/a.yaml:16:\d+: error: .*"bank.pay"/m),
      ]);
    }
  });

  test("types follow the workflow's schema", async () => {
    const { stdout } = await cli("types");

    expect(stdout).toContain(
      "export type DeskInput = {\n  text: string;\n  /** Whose it is. */\n  account?: Numeric;\n  name?: string;\n};",
    );
    expect(stdout).toContain("export type DeskOutput = string;");
  });

  test.each(["submit", "show", "tasks", "review", "token", "chat"])("%s loads no heavy library", async (name) => {
    const packages = new Set();
    const files = new Set(["main.mjs"]);
    const main = await readFile(join(dirname(stack.command), "main.mjs"), "utf8");
    for (const [, file] of main.matchAll(new RegExp(`import\\("\\./(${name}-[\\w-]{8}\\.mjs)"`, "g"))) files.add(file);
    for (const file of files) {
      const code = await readFile(join(dirname(stack.command), file), "utf8");
      for (const [, from] of code.matchAll(/^import (?:.* from )?"(?!node:)(.*)";$/gm))
        (from.startsWith(".") ? files : packages).add(from);
    }

    expect([...files].join()).toContain(`${name}-`);
    expect([...packages].sort()).toStrictEqual(["commander", "eventsource-parser"]);
  });
});

describe("submit", () => {
  test("keeps a long id, and gives the same task for the same key", async () => {
    const args = ["submit", "hello there", "--input", "account=12345678901234567891", "--key", "k1", "--json"];

    const [first, again] = [await cli(...args), await cli(...args)];

    expect(first).toMatchObject(says(0, "stdout", '"account": 12345678901234567891'));
    expect(again.stdout).toBe(first.stdout);
  });

  test("prints no control code that a user wrote", async () => {
    const { id } = await stack.settle({
      workflow: "desk",
      input: { text: "hello", name: "\x1b[2J\x1b]0;owned\x07\u202e\r!\x9b" },
    });

    const { stdout } = await cli("show", id.slice(0, -4));

    expect(stdout).toMatch(/reply +You said hello!\n.*gateway +task.accepted .*name: "\\u001b/s);
    expect(stdout.replaceAll("\n", "")).not.toMatch(/[\p{Cc}\u202e]/u);
  });

  test("sends a file in each session's order, twice the same row as two tasks, and nothing again", async () => {
    const rows = Array.from({ length: 40 }, (_, index) => `hello there;${index};s${index % 2}`);
    await save("a.csv", ["Text;Account;Session", ...rows, "hello;;", "hello;;"].join("\r\n"));
    const first = await json("submit", "--file", "a.csv", "--wait");
    await save(
      "a.csv",
      ["text,account,session", "good morning,,", "hello,,", "hello,,", ...rows].join("\n").replaceAll(";", ","),
    );

    const second = await json("submit", "--file", "a.csv");

    expect([first.submitted, first.repeated, second.submitted, second.repeated]).toStrictEqual([42, 0, 1, 42]);
    expect(new Set(first.tasks.map(({ status }) => status))).toStrictEqual(new Set(["committed"]));
    const inSession = first.tasks.slice(0, 40).filter((_, index) => index % 2 === 1);
    const { tasks } = await json("tasks", "--session", "s1");
    expect(tasks.map(({ id }) => id).reverse()).toStrictEqual(inSession.map(({ id }) => id));
  });

  test("sends no row of a file that has a faulty one", async () => {
    await save("b.jsonl", '{"text": "hello", "session": "never"}\n{"text": 5}\n');

    expect(await cli("submit", "desk", "--file", "b.jsonl")).toMatchObject(says(2, "stderr", "b.jsonl:2: text"));
    expect((await stack.api("GET", "/v1/tasks?session=never")).body.tasks).toStrictEqual([]);
  });
});

describe("review", () => {
  test("decides only on a plan that was shown", async () => {
    const submitted = await cli("submit", "please pay 90", "--json");
    const { id, review: first } = JSON.parse(submitted.stdout);
    expect(submitted.code).toBe(5);
    expect(await review(["approve", id])).toMatchObject(says(2, "stdout", "bank.pay(amount: 90)  IRREVERSIBLE"));
    expect(await review(["approve", id], "\n")).toMatchObject(says(1, "stderr", "Nothing was decided"));

    await review(["edit", id, "--set", "amount=60", "--digest", first.digest]);

    expect(await review(["approve", id, "--digest", first.digest])).toMatchObject({ code: 1 });
    await review(["approve", id], "y\n");
    expect([(await stack.task(id)).output, paid]).toStrictEqual(["Paid 60.", [60]]);
  });

  test("rejects by the command that it prints", async () => {
    const { id } = await waiting("please pay 70");
    expect((await review(["list"])).stdout).toContain("pay(amount: 70)");
    const args = /plancommit review approve (.*)/.exec((await review(["show"])).stdout)[1].split(" ");

    await review(["reject", ...args]);

    expect((await stack.task(id)).status).toBe("rejected");
  });

  test("resolves a call that is in doubt", async () => {
    const { id } = await waiting("please pay 13");
    expect(await review(["approve", id], "y\n")).toMatchObject(says(0, "stdout", "in_doubt"));

    expect(await review(["resolve", id, "happened"], "y\n")).toMatchObject(says(0, "stdout", "Paid 13."));
  });
});

describe("a requester", () => {
  test("answers a question, and reads and resets the session", async () => {
    const { id } = await waiting("I moved to Oslo", "ana");

    expect(await cli("answer", id, "Yes!")).toMatchObject(says(0, "stdout", "Noted Oslo."));
    expect((await cli("session", "show", "ana")).stdout).toContain('city: "Oslo"');
    await cli("session", "reset", "ana");
    expect((await cli("session", "show", "ana")).stdout).not.toContain("Oslo");
  });

  test("chats, with a question answered in line", async () => {
    const { code, stdout } = await run(stack.command, ["chat"], {
      ...place,
      stdin: "I moved to Paris\nyes\n\nhello\n",
    });

    expect(code).toBe(0);
    expect(stdout).toMatch(/^Shall we go ahead .*\nNoted Paris.\nYou said hello\n$/s);
  });

  test("cancels a task, or all of a version's", async () => {
    const [one, other] = [await waiting("please pay 1"), await waiting("please pay 2")];

    expect(await json("cancel", one.id)).toMatchObject({ status: "cancelled" });
    expect(await json("cancel", "--version", other.version.slice(0, 6))).toStrictEqual({ cancelled: 1, too_late: 0 });
  });
});

describe("an operator", () => {
  test("must consent to breaking input, and can roll back", async () => {
    const before = (await json("versions")).versions[0].version;
    await save("workflows/desk.yaml", DESK.replace("optional: true, ", ""));

    expect(await cli("deploy")).toMatchObject(says(1, "stderr", "--allow-breaking-input"));
    expect(await cli("deploy", "--allow-breaking-input")).toMatchObject(says(0, "stdout", `replaces ${before}`));
    expect(await json("rollback")).toMatchObject({ version: before });
  });

  test("pauses and resumes", async () => {
    expect((await cli("pause", "tool", "bank.pay")).stdout).toMatch(/tool +bank.pay +admin/);
    expect(await json("resume", "tool", "bank.pay")).toStrictEqual({ pauses: [] });
  });

  test("learns from the doctor what is down, and how to mend it", async () => {
    const away = `http://127.0.0.1:${await freePort()}`;
    const more = `  gone: { kind: http, url: "${away}/" }\nmodels:\n  default: { base_url: "${away}/v1", model: m }\n`;
    await save("plancommit.yaml", operator + more);

    const { checks } = await json("doctor");

    expect(checks.filter(({ ok }) => ok).map(({ name }) => name)).toStrictEqual([
      ...["Postgres", "NATS", "gateway", "plancommit.yaml", "workflows", "tool bank.pay"],
    ]);
    expect(checks.filter(({ ok }) => !ok)).toMatchObject([
      {
        name: "model default",
        found: expect.stringContaining("ECONNREFUSED"),
        fix: expect.stringContaining("base_url"),
      },
      { name: "tool gone", fix: expect.stringContaining("tools.gone") },
    ]);
  });

  test("revokes a token", async () => {
    await cli("token", "revoke", "rita");

    expect((await cli("token", "list")).stdout).toMatch(/rita +reviewer .* revoked/);
    expect(await review(["list"])).toMatchObject(says(1, "stderr", "revoked"));
  });
});
