import type { ReactNode } from "react";
import type { Tone } from "./badge.tsx";
import { Icon } from "./icon.tsx";

export function Notice({ tone, children }: { tone: Tone; children: ReactNode }) {
  return (
    <div className="notice" data-tone={tone} role={tone === "bad" ? "alert" : "status"}>
      <Icon name={tone} />
      <div>{children}</div>
    </div>
  );
}

export function ErrorNotice({ error }: { error: Error | null | undefined }) {
  return error ? <Notice tone="bad">{error.message}</Notice> : null;
}
