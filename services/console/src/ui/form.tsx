import type { FormEvent, KeyboardEvent, ReactNode } from "react";

interface Props {
  readonly className?: string;
  readonly busy?: boolean;
  readonly children: ReactNode;
  onSubmit(): void;
}

/** Ctrl+Enter submits it from any field, text areas too. */
export function Form({ className = "stack", busy, onSubmit, children }: Props) {
  const submit = (event: FormEvent) => {
    event.preventDefault();
    if (!busy) onSubmit();
  };
  const submitByKey = (event: KeyboardEvent<HTMLFormElement>) => {
    if (event.key !== "Enter" || !(event.ctrlKey || event.metaKey)) return;
    event.preventDefault();
    if (!event.repeat) event.currentTarget.requestSubmit();
  };
  return (
    <form className={className} aria-busy={busy} onSubmit={submit} onKeyDown={submitByKey}>
      {children}
    </form>
  );
}
