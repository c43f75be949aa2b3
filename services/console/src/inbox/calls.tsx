import type { MadeCall, PlannedCall } from "@plancommit/api/review";
import type { Doubt } from "@plancommit/api/task";
import type { ReactNode } from "react";
import { Badge } from "../ui/badge.tsx";
import { words } from "../ui/format.ts";
import { Member, Members, Value } from "../ui/value.tsx";

type Effect = PlannedCall["effect"];

export function PlannedCalls({ calls }: { calls: readonly PlannedCall[] }) {
  if (calls.length === 0) return <p className="card hint">No tool will be called.</p>;
  return calls.map((call) => (
    <CallCard key={`${call.action}.${call.step}.${call.item}`} {...call}>
      {call.when && <Expression label="Only if" source={call.when} />}
      {call.each && <Expression label="Once for each of" source={call.each} />}
      <Arguments {...call} />
      {call.undo && (
        <details>
          <summary>
            Undone by <code>{call.undo.tool}</code> if a later step fails
          </summary>
          <Arguments {...call.undo} />
        </details>
      )}
    </CallCard>
  ));
}

export function MadeCalls({ calls }: { calls: readonly MadeCall[] }) {
  return [...calls.entries()].map(([position, { tool, step, state, args, result }]) => (
    <CallCard key={position} tool={tool} step={step} mark={state !== "succeeded" && words(state)}>
      {result === null && <span className="hint">Nothing was found.</span>}
      {result !== null && result !== undefined && <Value value={result} />}
      <details>
        <summary>Arguments</summary>
        <Members members={args} />
      </details>
    </CallCard>
  ));
}

export function DoubtCard({ doubt }: { doubt: Doubt }) {
  return (
    <CallCard {...doubt} mark={doubt.purpose === "undo" && "Undo"}>
      <Members members={doubt.args} />
      <p className="hint">
        Attempt {doubt.attempt}. Look in the tool's records for the key <code>{doubt.idempotency_key}</code>
      </p>
    </CallCard>
  );
}

interface CardProps {
  readonly tool: string;
  readonly step: string;
  readonly effect?: Effect | undefined;
  readonly mark?: string | false;
  readonly children: ReactNode;
}

function CallCard({ tool, step, effect, mark, children }: CardProps) {
  return (
    <div className="call" data-effect={effect}>
      <header className="row">
        <code>{tool}</code>
        <span className="hint">{step}</span>
        <span className="row push">
          {mark && <Badge tone="warn">{mark}</Badge>}
          {effect && <Badge tone={effect === "irreversible" ? "bad" : undefined}>{words(effect)}</Badge>}
        </span>
      </header>
      <div className="stack">{children}</div>
    </div>
  );
}

function Arguments({ args, pending = {} }: Pick<PlannedCall, "args" | "pending">) {
  return (
    <Members members={args}>
      {Object.entries(pending).map(([name, source]) => (
        <Member key={name} name={name}>
          <Expression label="Not known yet" source={source} />
        </Member>
      ))}
    </Members>
  );
}

function Expression({ label, source }: { label: string; source: string }) {
  return (
    <span>
      <Badge tone="info">{label}</Badge> <code>{source}</code>
    </span>
  );
}
