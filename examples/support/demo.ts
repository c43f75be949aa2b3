// Takes three tickets through the real command. Its one argument is another build of the command to use.
import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import { promisify, styleText } from "node:util";
import type { Task } from "plancommit";
import { startShop } from "./shop.ts";

interface Ready {
  readonly console: string;
  readonly planner?: string;
}

const cwd = fileURLToPath(new URL(".", import.meta.url));
const bin = process.argv[2] ?? join(cwd, "../../services/cli/bin/plancommit.mjs");
const dataDir = await mkdtemp(join(tmpdir(), "plancommit-demo-"));
const shop = await startShop();
// The demo must never reach a gateway that the shell happens to name.
const env = {
  ...process.env,
  SHOP_URL: shop.url,
  PLANCOMMIT_DATA_DIR: dataDir,
  PLANCOMMIT_URL: "",
  PLANCOMMIT_TOKEN: "",
};
const dev = spawn(process.execPath, [bin, "dev", "--json"], { cwd, env, stdio: ["ignore", "pipe", "inherit"] });
const devEnded = once(dev, "exit");
const interrupted = Promise.race([once(process, "SIGINT"), once(process, "SIGTERM")]);

try {
  heading("Starting a private Postgres and NATS, the six services and a small shop");
  await Promise.race([ready().then(tour), interrupted]);
} catch (error) {
  console.error(`The demo stopped. ${error instanceof Error ? error.message : error}`);
  process.exitCode = 1;
} finally {
  dev.kill();
  await Promise.all([devEnded, shop.stop()]);
  await rm(dataDir, { recursive: true, force: true });
  process.exit();
}

async function tour({ console: link, planner }: Ready): Promise<void> {
  console.log(
    `Plans come from ${planner ?? "the built-in matcher. Set OPENAI_API_KEY or OPENAI_BASE_URL for a model"}.`,
  );

  heading("1. Ana asks about her order. The plan only reads, so it is committed at once.");
  await submit("Where is my order A17?");

  heading("2. Ana asks for a refund on Ben's order. A rule rejects the plan, and nothing runs.");
  await submit("Please refund 30 on order A31");

  heading("3. Ana asks for a large refund on her own order. The plan waits for a person.");
  const { id, review } = await submit("Order A23 arrived damaged, please refund 120");
  if (!review) throw new Error("The third ticket was expected to wait for review.");
  console.log(`\nRefunds that the shop has paid: ${JSON.stringify(shop.refunds())}`);

  heading("4. A reviewer sees the exact call, and approves that and nothing else.");
  await plancommit("review", "show", id);
  console.log();
  await plancommit("review", "approve", id, "--digest", review.digest.slice(0, 12));
  console.log(`\nRefunds that the shop has paid: ${JSON.stringify(shop.refunds())}`);

  heading("5. The whole lineage is in Postgres.");
  await plancommit("show", id);

  heading("The console shows all of this. This link signs you in:");
  console.log(link);
  if (!process.stdin.isTTY) return;
  console.log("\nPress Enter to stop everything.");
  await once(process.stdin, "data");
}

function ready(): Promise<Ready> {
  return new Promise((resolve, reject) => {
    createInterface({ input: dev.stdout })
      .on("line", (line) => {
        const news = JSON.parse(line);
        if (news.event === "ready") resolve(news);
        else if (news.event === "mistake" || news.error) reject(new Error(news.message ?? news.error.message));
      })
      .on("close", () => reject(new Error("`plancommit dev` ended.")));
  });
}

async function submit(text: string): Promise<Task> {
  await plancommit("submit", text, "--input", "customer_id=ana");
  const { stdout } = await promisify(execFile)(process.execPath, [bin, "show", "--json"], { cwd, env });
  return JSON.parse(stdout).task;
}

async function plancommit(...args: string[]): Promise<void> {
  console.log(paint("dim", `$ plancommit ${args.map((arg) => (arg.includes(" ") ? `"${arg}"` : arg)).join(" ")}`));
  const [code] = await once(
    spawn(process.execPath, [bin, ...args], { cwd, env, stdio: ["ignore", "inherit", "inherit"] }),
    "exit",
  );
  // 4 and 5 say that a task was rejected or waits, as two of the tickets should.
  if (![0, 4, 5].includes(code)) throw new Error(`plancommit ${args[0]} failed.`);
}

function heading(text: string): void {
  console.log(`\n${paint("bold", text)}\n`);
}

function paint(style: "bold" | "dim", text: string): string {
  return process.stdout.isTTY && process.stdout.hasColors() ? styleText(style, text) : text;
}
