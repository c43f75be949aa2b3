import type { CallOptions } from "@plancommit/api/client";
import type { Task, TaskEvent } from "@plancommit/api/task";
import { keepPreviousData, useMutation, useQuery } from "@tanstack/react-query";
import { useCallback } from "react";
import { hasRole, useAccess } from "../access/access.ts";
import { href } from "../shell/route.ts";
import { StatusBadge } from "../ui/badge.tsx";
import { cost, count, duration, shortVersion, words } from "../ui/format.ts";
import { Figures, Page, Section } from "../ui/layout.tsx";
import { ErrorNotice, Notice } from "../ui/notice.tsx";
import { Loaded } from "../ui/states.tsx";
import { useStream } from "../ui/use-stream.ts";
import { Text, Value } from "../ui/value.tsx";
import { PlanView } from "./plan-view.tsx";
import { Answers } from "./question.tsx";
import { Timeline } from "./timeline.tsx";

const append = (events: readonly TaskEvent[] | undefined, event: TaskEvent) => [...(events ?? []), event];

export function TaskPage({ id }: { id: string }) {
  const { client } = useAccess();
  const follow = useCallback((options: CallOptions) => client.streamEvents({ id }, options), [client, id]);
  const events = useStream(follow, append);
  const query = useQuery({
    queryKey: ["task", id, events.data?.length],
    queryFn: ({ signal }) => client.getTask({ id }, { signal }),
    placeholderData: keepPreviousData,
  });
  const title = (
    <>
      <a href={href("tasks")}>Tasks</a> / <span className="mono">{id}</span>
    </>
  );
  return (
    <Page title={title} aside={query.data && <Commands task={query.data} />}>
      <Loaded query={query}>
        {(task) => (
          <>
            <Overview task={task} events={events.data ?? []} />
            <div className="columns wide-first">
              <Section title="Timeline" aside={events.interrupted ? "Reconnecting…" : "Open an event for its details"}>
                <Loaded query={events}>{(all) => <Timeline events={all} />}</Loaded>
              </Section>
              <Content task={task} />
            </div>
          </>
        )}
      </Loaded>
    </Page>
  );
}

function Overview({ task, events }: { task: Task; events: readonly TaskEvent[] }) {
  const sum = (field: string) => events.reduce((total, event) => total + Number(event[field] ?? 0), 0);
  const tokens = sum("input_tokens") + sum("output_tokens");
  const remaining = task.remaining_effects?.map(({ tool }) => tool).join(", ");
  return (
    <div className="card stack">
      <Figures
        figures={{
          Status: <StatusBadge status={task.status} />,
          "Waits for": task.waiting && words(task.waiting.for),
          Workflow: `${task.workflow} · ${shortVersion(task.version)}`,
          "Submitted by": task.submitter,
          Session: task.session && <a href={href("tasks", { session: task.session })}>{task.session}</a>,
          Accepted: new Date(task.accepted_at).toLocaleString(),
          Took: task.ended_at && duration(Date.parse(task.ended_at) - Date.parse(task.accepted_at)),
          Tokens: tokens > 0 ? count(tokens) : undefined,
          Cost: sum("cost") > 0 ? cost(sum("cost")) : undefined,
          Answers: task.successor && <a href={href("tasks", { task: task.successor })}>An earlier task's question</a>,
          Trace: <code>{task.trace_id}</code>,
        }}
      />
      {task.reason && <Text>{task.reason}</Text>}
      {remaining && (
        <Notice tone="warn">These calls had an effect, or may have, and were not undone: {remaining}</Notice>
      )}
      {task.erased && <Notice tone="info">This task's content has been erased.</Notice>}
    </div>
  );
}

function Content({ task }: { task: Task }) {
  const { caller } = useAccess();
  return (
    <div>
      {task.input && (
        <Section title="Request">
          <div className="card">
            <Value value={task.input} />
          </div>
        </Section>
      )}
      {(task.output ?? task.message) !== "" && (
        <Section title="What the requester is told">
          <div className="card stack">
            <Value value={task.output ?? task.message} />
            {task.submitter === caller.name && <Answers key={task.seq} task={task} />}
          </div>
        </Section>
      )}
      {task.plan && <PlanView plan={task.plan} />}
    </div>
  );
}

function Commands({ task }: { task: Task }) {
  const { client, caller } = useAccess();
  const cancel = useMutation({ mutationFn: () => client.cancelTask({ id: task.id }) });
  const mayCancel = !task.ended_at && !task.doubt && (task.submitter === caller.name || hasRole(caller, "admin"));
  const item = task.doubt ? `${task.id}.${task.doubt.call}` : task.status === "awaiting_review" && task.review?.id;
  return (
    <div className="row">
      <ErrorNotice error={cancel.error} />
      {item && hasRole(caller, "reviewer") && <a href={href("inbox", { item })}>Open in the inbox</a>}
      {mayCancel && (
        <button type="button" onClick={() => confirm("Cancel this task? That is final.") && cancel.mutate()}>
          Cancel the task
        </button>
      )}
    </div>
  );
}
