import type { CallOptions } from "@plancommit/api/client";
import type { ReplyPart, Task } from "@plancommit/api/task";
import { useQuery } from "@tanstack/react-query";
import { useCallback } from "react";
import { useAccess } from "../access/access.ts";
import { href } from "../shell/route.ts";
import { Answers } from "../tasks/question.tsx";
import { StatusBadge } from "../ui/badge.tsx";
import { ErrorNotice } from "../ui/notice.tsx";
import { useStream } from "../ui/use-stream.ts";
import { Text, Value } from "../ui/value.tsx";

/** One message and its reply. */
export function Turn({ submitted }: { submitted: Task }) {
  const { input = {} } = submitted;
  const values = Object.values(input);
  return (
    <>
      <div className="bubble sent">
        <Value value={values.length === 1 ? values[0] : input} />
      </div>
      <Reply id={submitted.id} known={submitted} />
    </>
  );
}

/** Only a running task holds a stream, since a browser has few connections to spare. */
function Reply({ id, known }: { id: string; known: Task }) {
  const { client } = useAccess();
  const query = useQuery({
    queryKey: ["turn", id],
    queryFn: ({ signal }) => client.getTask({ id }, { signal }),
    refetchInterval: ({ state }) => (state.data?.ended_at ? false : 1000),
  });
  const { data: task = known, refetch } = query;
  // In a chat, the reply to an answer comes from the task that asked.
  if (task.successor && task.id === id) return <Reply id={task.successor} known={task} />;
  const isRunning = task.status === "running" || (task.status === "queued" && task.waiting?.for !== "turn");
  return (
    <div className="bubble stack">
      {isRunning ? <Writing task={task} onSettled={refetch} /> : <Value value={task.output ?? task.message} />}
      {task.question && <Answers key={task.seq} task={task} onAnswered={() => refetch()} />}
      <ErrorNotice error={query.error} />
      <div className="row">
        <StatusBadge status={task.status} />
        <a href={href("tasks", { task: id })}>Timeline</a>
      </div>
    </div>
  );
}

function Writing({ task: { id, message }, onSettled }: { task: Task; onSettled(): unknown }) {
  const { client } = useAccess();
  const follow = useCallback(
    async function* (options: CallOptions) {
      yield* client.streamReply({ id }, options);
      onSettled();
    },
    [client, id, onSettled],
  );
  const { data, error } = useStream(follow, addPart);
  const text = Object.values(data ?? {}).join("\n\n");
  return (
    <div aria-busy>
      {text ? <Text>{text}</Text> : <span className="hint">{message}</span>}
      <ErrorNotice error={error} />
    </div>
  );
}

/** The text so far of each action's reply. */
function addPart(texts: Readonly<Record<number, string>> | undefined, { kind, action = 0, text = "" }: ReplyPart) {
  if (kind === "settled") return { ...texts };
  return { ...texts, [action]: kind === "start" ? text : (texts?.[action] ?? "") + text };
}
