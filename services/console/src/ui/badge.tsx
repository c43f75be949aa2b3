import type { Status } from "@plancommit/api/task";
import type { ReactNode } from "react";
import { words } from "./format.ts";

export type Tone = "good" | "info" | "warn" | "bad";

const STATUS_TONES: Readonly<Record<Status, Tone | undefined>> = {
  queued: undefined,
  running: "info",
  awaiting_confirmation: "warn",
  awaiting_review: "warn",
  in_doubt: "bad",
  committed: "good",
  rejected: undefined,
  failed: "bad",
  cancelled: undefined,
};

export const STATUSES = Object.keys(STATUS_TONES) as Status[];

export function Badge({ tone, children }: { tone?: Tone | undefined; children: ReactNode }) {
  return (
    <span className="badge" data-tone={tone}>
      {children}
    </span>
  );
}

export function StatusBadge({ status }: { status: Status }) {
  return <Badge tone={STATUS_TONES[status]}>{words(status)}</Badge>;
}
