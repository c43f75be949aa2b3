import type { RequestOf } from "@plancommit/api/operations";
import type { Task } from "@plancommit/api/task";
import { stringifyJson } from "@plancommit/task/json";
import { useMutation } from "@tanstack/react-query";
import { useState } from "react";
import { useAccess } from "../access/access.ts";
import { Form } from "../ui/form.tsx";
import { words } from "../ui/format.ts";
import { ErrorNotice } from "../ui/notice.tsx";

type Answer = Pick<RequestOf<"answerQuestion">, "answer" | "alternative" | "text">;

/** The ways in which the requester can answer a task's open question. */
export function Answers({ task: { id, question }, onAnswered }: { task: Task; onAnswered?(task: Task): void }) {
  const { client } = useAccess();
  const [text, setText] = useState("");
  const { mutate, error, isPending } = useMutation({
    mutationFn: (answer: Answer) => client.answerQuestion({ id, digest: question?.digest, ...answer }),
    onSuccess: onAnswered,
  });
  if (!question) return null;
  return (
    <Form busy={isPending} onSubmit={() => mutate({ answer: "amend", text })}>
      <div className="row">
        {question.missing.length === 0 && (
          <button type="button" className="primary" onClick={() => mutate({ answer: "confirm" })}>
            Confirm
          </button>
        )}
        {[...question.alternatives.entries()].map(([alternative, { intent, params }]) => (
          <button key={alternative} type="button" onClick={() => mutate({ answer: "choose", alternative })}>
            {words(intent)} instead{" "}
            <span className="hint">
              {Object.values(params)
                .map((value) => stringifyJson(value))
                .join(", ")}
            </span>
          </button>
        ))}
        <button type="button" onClick={() => mutate({ answer: "decline" })}>
          Decline
        </button>
      </div>
      <div className="list-field">
        <label className="field">
          Answer in words
          <input required value={text} onChange={(event) => setText(event.target.value)} />
        </label>
        <button type="submit">Answer</button>
      </div>
      <ErrorNotice error={error} />
    </Form>
  );
}
