import type { FormEvent, KeyboardEvent, ReactNode } from "react";

interface Props {
  readonly className?: string;
  readonly busy?: boolean;
  /** Enter alone in a field does not submit it. */
  readonly deliberate?: boolean;
  readonly children: ReactNode;
  onSubmit(): void;
}

/** Ctrl+Enter submits it from any field, text areas too. */
export function Form({ className = "stack", busy, deliberate, onSubmit, children }: Props) {
  const submit = (event: FormEvent) => {
    event.preventDefault();
    if (!busy) onSubmit();
  };
  const submitByKey = (event: KeyboardEvent<HTMLFormElement>) => {
    if (event.key !== "Enter") return;
    const isChord = event.ctrlKey || event.metaKey;
    const wouldSubmit = event.target instanceof HTMLInputElement || event.target instanceof HTMLSelectElement;
    if (isChord || (deliberate && wouldSubmit)) event.preventDefault();
    if (isChord && !event.repeat) event.currentTarget.requestSubmit();
  };
  return (
    <form className={className} aria-busy={busy} onSubmit={submit} onKeyDown={submitByKey}>
      {children}
    </form>
  );
}
