import { appendFileSync } from "node:fs";
import { join } from "node:path";
import type { ResponseOf } from "@plancommit/api/operations";
import type { Status } from "@plancommit/api/task";
import { createLog, type Logger } from "@plancommit/runtime/log";
import { describeFailure } from "../exit.ts";
import { jsonText, localTime, note, type Part, print, printRows, styled } from "../terminal.ts";
import { printProblems, printRelease } from "../views/release.ts";
import { statusPart } from "../views/task.ts";
import type { DevSettings } from "./servers.ts";

const STEPS = {
  starting: "Starting Postgres, NATS and the services…",
  restarted: "Restarted, as plancommit.yaml has changed.",
  stopped: "Stopped. The data is kept for the next run.",
};

/** What `dev` has to tell. With `--json`, each is a line. */
export type News =
  | { readonly event: keyof typeof STEPS }
  | { readonly event: "ready"; url: string; grpc_port: number; console: string; planner: string | undefined }
  | ({ readonly event: "deployed" } & ResponseOf<"deploy">)
  | { readonly event: "mistake"; readonly message: string }
  | { readonly event: "warning"; readonly message: string }
  | { readonly event: "task"; task_id: string; workflow: string; status: Status; codes: readonly string[] };

export type Report = (news: News) => void;

export function createReport(json: boolean | undefined): Report {
  return json ? (news) => print(jsonText(news)) : tell;
}

export function mistakeOf(error: unknown): News {
  return { event: "mistake", message: describeFailure(error).message };
}

/** The whole log goes to a file, and only what is amiss to the terminal. */
export function createDevLog({ dataDir, logLevel }: DevSettings, report: Report): Logger {
  return createLog(logLevel, {
    write(line) {
      appendFileSync(join(dataDir, "dev.log"), line, { mode: 0o600 });
      const { level, msg, err, task_id, rule, model } = JSON.parse(line);
      if (level !== "warn" && level !== "error") return;
      report({
        event: "warning",
        message: [msg, rule, model, task_id, err?.message ?? err?.code].filter(Boolean).join(": "),
      });
    },
  });
}

function tell(news: News): void {
  const now = styled("dim", `${localTime(Date.now()).slice(11)}  `);
  if (news.event === "ready") welcome(news);
  else if (news.event === "warning") note(now, styled("yellow", news.message));
  else if (news.event === "mistake") {
    note(styled("red", news.message));
    note(now, "That change is not in use. Mend it and save again.");
  } else if (news.event === "deployed") {
    printProblems(news.warnings);
    for (const release of news.releases.filter(({ unchanged }) => !unchanged)) printRelease(release);
    print(now, `Serving ${news.releases.map(({ workflow }) => workflow).join(", ")}.`);
  } else if (news.event === "task") {
    print(now, `${news.task_id}  ${news.workflow}  `, statusPart(news.status), ` ${news.codes.join(" ")}`.trimEnd());
  } else print(now, STEPS[news.event]);
}

function welcome({ url, grpc_port, console: link, planner }: Extract<News, { event: "ready" }>): void {
  const row = (label: string, value: Part) => [styled("dim", `  ${label}`), value];
  print();
  printRows([
    row("Console", styled("cyan", link)),
    row("HTTP", `${url}/v1`),
    row("gRPC", `127.0.0.1:${grpc_port}`),
    row("Planner", planner ?? "the built-in matcher (set OPENAI_API_KEY or OPENAI_BASE_URL for a model)"),
  ]);
  print(styled("green", "\nReady."), " Save a workflow to deploy it. Ctrl-C stops.\n");
  if (process.env.PLANCOMMIT_URL)
    note(styled("yellow", "PLANCOMMIT_URL is set, so other commands will go there instead."));
}
