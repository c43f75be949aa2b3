import type { TaskEvent } from "@plancommit/api/task";
import { type Json, stringifyJson } from "@plancommit/task/json";
import { type ReactNode, useState } from "react";
import { asList, asObject } from "../form/schema.ts";
import { Badge } from "../ui/badge.tsx";
import { cost, count, duration } from "../ui/format.ts";
import { Members, reveal, Text } from "../ui/value.tsx";
import { describeEvent } from "./describe-event.ts";

export function Timeline({ events }: { events: readonly TaskEvent[] }) {
  const start = Date.parse(events[0]?.at ?? "");
  const tools = new Map<Json | undefined, Json | undefined>(events.map(({ seq, tool }) => [seq, tool]));
  return (
    <ol className="timeline">
      {events.map((event, position) => (
        <Entry key={event.seq} event={event} tool={tools.get(event.call)} elapsedMs={Date.parse(event.at) - start}>
          {typeof event.reply === "string" && <Replies call={event} next={events[position + 1]} />}
        </Entry>
      ))}
    </ol>
  );
}

interface EntryProps {
  readonly event: TaskEvent;
  readonly tool: Json | undefined;
  readonly elapsedMs: number;
  readonly children: ReactNode;
}

function Entry({ event, tool, elapsedMs, children }: EntryProps) {
  const [isOpen, setOpen] = useState(false);
  const { title, tone } = describeEvent(event, tool);
  const { seq: _seq, service, trace_id: _trace, reply: _reply, ...fields } = event;
  const remark = remarkOf(event);
  return (
    <li data-tone={tone}>
      <time dateTime={event.at} title={new Date(event.at).toLocaleString()}>
        +{duration(Math.max(0, elapsedMs))}
      </time>
      <details onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
        <summary>
          <strong>{title}</strong>
          <span className="hint">{measuresOf(event).join(" · ")}</span>
          <Badge>{event.erased ? "erased" : service}</Badge>
          {remark && <Text>{remark}</Text>}
        </summary>
        {isOpen && (
          <div className="card stack">
            {children}
            <Members members={fields} />
          </div>
        )}
      </details>
    </li>
  );
}

/** A repaired reply is not stored twice: it is the plan that the next event proposes. */
function Replies({ call, next }: { call: TaskEvent; next: TaskEvent | undefined }) {
  const repaired = asList(call.repairs).length > 0 && next?.type === "plan.proposed" && next.plan;
  return (
    <div className="replies">
      <figure>
        <figcaption>Raw reply</figcaption>
        <pre>{reveal(String(call.reply))}</pre>
      </figure>
      {repaired && (
        <figure>
          <figcaption>Repaired reply</figcaption>
          <pre>{reveal(stringifyJson(repaired, 2))}</pre>
        </figure>
      )}
    </div>
  );
}

function remarkOf(event: TaskEvent): string {
  const findings = asList(event.findings).map((finding) => asObject(finding).reason);
  const remarks = [event.changed, event.reason, event.comment, asObject(event.error).reason, ...findings];
  return [...remarks, ...asList(event.faults)].filter((remark) => typeof remark === "string").join(" ");
}

function measuresOf({ duration_ms, input_tokens, output_tokens, cost: price, ...event }: TaskEvent): string[] {
  return [
    typeof duration_ms === "number" && duration(duration_ms),
    typeof input_tokens === "number" && `${count(input_tokens)} tokens in, ${count(Number(output_tokens ?? 0))} out`,
    typeof price === "number" && `cost ${cost(price)}`,
    typeof event.fallback_for === "string" && `in place of ${event.fallback_for}`,
    asList(event.repairs).length > 0 && "repaired",
    asList(event.drift).length > 0 && "drifted",
  ].filter((measure) => measure !== false);
}
