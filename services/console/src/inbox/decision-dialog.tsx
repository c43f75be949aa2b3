import type { Task } from "@plancommit/api/task";
import { useMutation } from "@tanstack/react-query";
import { type ReactNode, useEffect, useRef, useState } from "react";
import { Dialog } from "../ui/dialog.tsx";
import { Form } from "../ui/form.tsx";
import { ErrorNotice } from "../ui/notice.tsx";
import type { Outcome } from "./outcome.tsx";
import type { Item } from "./use-item.ts";

export interface DecisionProps {
  readonly item: Item;
  onDecided(outcome: Outcome): void;
  /** The item may no longer be as it is shown. */
  onChanged(): unknown;
  onClose(): void;
}

interface Props extends DecisionProps {
  readonly title: string;
  readonly verb: string;
  readonly done: string;
  readonly danger?: boolean;
  /** The dialog has fields of its own, and the first of them gets the focus. */
  readonly hasFields?: boolean;
  readonly incomplete?: boolean;
  readonly children?: ReactNode;
  send(comment: string | undefined): Promise<Task>;
}

/** The focus starts in a field, where a stray Enter or space decides nothing. */
export function DecisionDialog(props: Props) {
  const { item, title, verb, done, danger, hasFields, incomplete, children, onClose } = props;
  const [comment, setComment] = useState("");
  const commentField = useRef<HTMLTextAreaElement>(null);
  useEffect(() => {
    if (!hasFields) commentField.current?.focus({ preventScroll: true });
  }, [hasFields]);
  const decision = useMutation({
    mutationFn: () => props.send(comment.trim() || undefined),
    onError: () => void props.onChanged(),
    onSuccess(task) {
      const isBack = task.status === "awaiting_review" && task.review?.id !== item.id;
      onClose();
      props.onDecided({ item, task, done, next: isBack ? task.review?.id : undefined });
    },
  });
  const busy = decision.isPending || incomplete;
  return (
    <Dialog title={title} onClose={onClose}>
      <Form deliberate busy={busy} onSubmit={() => decision.mutate()}>
        {children}
        <label className="field">
          <span>
            Comment <span className="hint">· optional, and never shown to the submitter</span>
          </span>
          <textarea ref={commentField} maxLength={4000} value={comment} onChange={(e) => setComment(e.target.value)} />
        </label>
        <footer>
          <ErrorNotice error={decision.error} />
          <button type="button" onClick={onClose}>
            Cancel
          </button>
          <button type="submit" className={danger ? "danger" : "primary"} disabled={busy}>
            {verb} <kbd aria-hidden>Ctrl ↵</kbd>
          </button>
        </footer>
      </Form>
    </Dialog>
  );
}
