import type { Json } from "@plancommit/task/json";
import { useState } from "react";
import { useAccess } from "../access/access.ts";
import { Field } from "../form/fields.tsx";
import { plural } from "../ui/format.ts";
import { Notice } from "../ui/notice.tsx";
import { DoubtCard, PlannedCalls } from "./calls.tsx";
import { DecisionDialog, type DecisionProps } from "./decision-dialog.tsx";
import { irreversibleCalls } from "./summary.ts";

/** Long enough to tell the reviewer how most tasks end, and short enough not to hold them up. */
const wait = "1s";

const RESOLUTIONS = [
  { outcome: "happened", label: "It happened", hint: "The task goes on from here." },
  { outcome: "retry", label: "It did not happen: send it again", hint: "If it did happen, it will happen twice." },
  { outcome: "fail", label: "It did not happen: give up", hint: "The task fails, and undoes what it can." },
] as const;

export function Approve(props: DecisionProps) {
  const { client } = useAccess();
  const { id, digest, calls, approvals_needed, approved_by } = props.item;
  const irreversible = irreversibleCalls(props.item).length;
  const others = approvals_needed - approved_by.length - 1;
  const send = (comment?: string) => client.decideReview({ id, digest, decision: "approve", comment, wait });
  return (
    <DecisionDialog {...props} title="Approve this plan?" verb="Approve" done="Approved" send={send}>
      {irreversible > 0 && <Notice tone="warn">{plural(irreversible, "call")} cannot be undone.</Notice>}
      <PlannedCalls calls={calls} />
      {others > 0 && <p className="hint">It runs only after {plural(others, "more approval")}.</p>}
    </DecisionDialog>
  );
}

export function Reject(props: DecisionProps) {
  const { client } = useAccess();
  const { id, digest } = props.item;
  const send = (comment?: string) => client.decideReview({ id, digest, decision: "reject", comment });
  return (
    <DecisionDialog {...props} title="Reject this plan?" verb="Reject" done="Rejected" danger send={send}>
      <p>The task ends, and the plan does not run.</p>
    </DecisionDialog>
  );
}

export function Resolve(props: DecisionProps) {
  const { client } = useAccess();
  const { task_id: id, doubt } = props.item;
  const [outcome, setOutcome] = useState<(typeof RESOLUTIONS)[number]["outcome"]>();
  const [result, setResult] = useState<Json>();
  if (!doubt) return null;
  const send = (comment?: string) => {
    if (!outcome) throw new Error("Choose what happened.");
    const found = outcome === "happened" ? result : undefined;
    return client.resolveCall({ id, outcome, result: found, call: doubt.call, attempt: doubt.attempt, comment, wait });
  };
  return (
    <DecisionDialog {...props} title="Did this call happen?" verb="Settle" done="Settled" hasFields send={send}>
      <DoubtCard doubt={doubt} />
      <fieldset>
        <legend>What the tool's records show</legend>
        {RESOLUTIONS.map((each) => (
          <label key={each.outcome} className="option">
            <input type="radio" name="outcome" required onChange={() => setOutcome(each.outcome)} />
            {each.label} <span className="hint">{each.hint}</span>
          </label>
        ))}
      </fieldset>
      {outcome === "happened" && (
        <Field
          label="Result"
          schema={{ description: "What the tool would have answered. Later steps and the reply may read it." }}
          required={false}
          value={result}
          onChange={setResult}
        />
      )}
    </DecisionDialog>
  );
}

export const JudgeRight = (props: DecisionProps) => <Judge {...props} right />;
export const JudgeWrong = (props: DecisionProps) => <Judge {...props} right={false} />;

function Judge({ right, ...props }: DecisionProps & { right: boolean }) {
  const { client } = useAccess();
  const verdict = right ? "right" : "wrong";
  const send = (comment?: string) => client.judgeSample({ id: props.item.id, right, comment });
  return (
    <DecisionDialog {...props} title={`Was this ${verdict}?`} verb="Record" done={`Judged ${verdict}`} send={send}>
      <p>Your judgement helps to calibrate the thresholds. It does not change what was done.</p>
    </DecisionDialog>
  );
}
