import { useMutation } from "@tanstack/react-query";
import { useState } from "react";
import { useAccess } from "../access/access.ts";
import { ErrorNotice } from "../ui/notice.tsx";
import { useNow } from "../ui/time.tsx";
import { useKeys } from "../ui/use-keys.ts";
import type { DecisionProps } from "./decision-dialog.tsx";
import { Approve, JudgeRight, JudgeWrong, Reject, Resolve } from "./decisions.tsx";
import { EditPlan } from "./edit-plan.tsx";
import { claimOf } from "./summary.ts";
import type { Item } from "./use-item.ts";

const CHOICES = {
  review: [
    { key: "e", label: "Edit", Decision: EditPlan },
    { key: "r", label: "Reject", Decision: Reject },
    { key: "a", label: "Approve", Decision: Approve },
  ],
  in_doubt: [{ key: "s", label: "Settle the call", Decision: Resolve }],
  sample: [
    { key: "r", label: "It was wrong", Decision: JudgeWrong },
    { key: "a", label: "It was right", Decision: JudgeRight },
  ],
};

/** A key or a button only opens a decision's dialog. */
export function ActionBar(props: Omit<DecisionProps, "onClose">) {
  const { item } = props;
  const { caller } = useAccess();
  const [openKey, setOpenKey] = useState<string>();
  const barred = whyBarred(item, caller.name, useNow());
  const unapprovable = whyUnapprovable(item, caller.name);
  const isAllowed = (key: string) => !barred && !(key === "a" && unapprovable);
  const choices = CHOICES[item.kind];
  const open = choices.find(({ key }) => key === openKey);
  useKeys(Object.fromEntries(choices.map(({ key }) => [key, isAllowed(key) && (() => setOpenKey(key))])));

  return (
    <footer className="action-bar">
      {item.kind === "review" && !barred && <ClaimButton item={item} onChanged={props.onChanged} />}
      <p className="hint">{barred ?? unapprovable}</p>
      {choices.map((choice) => (
        <button
          key={choice.key}
          type="button"
          className={choice === choices.at(-1) ? "primary" : undefined}
          aria-keyshortcuts={choice.key}
          disabled={!isAllowed(choice.key)}
          onClick={() => setOpenKey(choice.key)}
        >
          {choice.label} <kbd aria-hidden>{choice.key}</kbd>
        </button>
      ))}
      {open && <open.Decision {...props} onClose={() => setOpenKey(undefined)} />}
    </footer>
  );
}

function ClaimButton({ item, onChanged }: Pick<DecisionProps, "item" | "onChanged">) {
  const { client } = useAccess();
  const isMine = claimOf(item, useNow()) !== undefined;
  const toggle = useMutation({
    mutationFn: async () => void (await (isMine ? client.releaseReview : client.claimReview)({ id: item.id })),
    onSettled: onChanged,
  });
  useKeys({ c: !toggle.isPending && (() => toggle.mutate()) });
  return (
    <>
      <button type="button" className="quiet" aria-keyshortcuts="c" onClick={() => toggle.mutate()}>
        {isMine ? "Let go" : "Claim"} <kbd aria-hidden>c</kbd>
      </button>
      <ErrorNotice error={toggle.error} />
    </>
  );
}

function whyBarred(item: Item, reviewer: string, now: number): string | undefined {
  if (item.submitter === reviewer) return "You submitted this task, so someone else must decide it.";
  const claim = claimOf(item, now);
  return claim && claim.by !== reviewer ? `${claim.by} is working on it.` : undefined;
}

function whyUnapprovable({ blocked, approved_by }: Item, reviewer: string): string | undefined {
  if (blocked) return "It cannot be approved as it stands. Edit the plan, or reject it.";
  return approved_by.includes(reviewer) ? "You have approved. It needs another reviewer." : undefined;
}
