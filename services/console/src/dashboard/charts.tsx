import type { Report, ReportPoint } from "@plancommit/api/report";
import { cost, duration, words } from "../ui/format.ts";
import { Bars } from "./bars.tsx";
import { Columns } from "./columns.tsx";
import { phaseName } from "./measures.tsx";

const OUTCOMES = [
  { name: "Committed", tone: "info" },
  { name: "Failed", tone: "bad" },
  { name: "Other", tone: undefined },
] as const;

export function Charts({ report: { total, series, step_ms } }: { report: Report }) {
  const { wait_ms, ...working } = total.phases;
  const note = `Per ${duration(step_ms)}`;
  const overTime = (valuesOf: (point: ReportPoint) => number[]) =>
    series.map((point) => ({ label: timeLabel(point.at), values: valuesOf(point) }));
  const bands = total.confidence.bands.map((tasks, band) => ({
    label: `${band * 10}–${band * 10 + 10}%`,
    values: [tasks],
  }));
  return (
    <div className="charts">
      <Columns
        title="Tasks"
        note={note}
        layers={OUTCOMES}
        columns={overTime(({ tasks, committed, failed }) => [committed, failed, tasks - committed - failed])}
      />
      <Columns title="Mean time" note={note} columns={overTime(({ mean_ms }) => [mean_ms ?? 0])} show={duration} />
      <Columns title="Confidence" note="Tasks" columns={bands} />
      <Bars title="Lanes" note="Tasks by their strictest verdict" values={total.lanes} nameOf={words} />
      <Bars
        title="Time per phase"
        note={`Mean, beside ${duration(wait_ms ?? 0)} of waiting`}
        values={working}
        nameOf={phaseName}
        show={duration}
      />
      <Bars
        title="Statuses"
        note="Tasks"
        values={Object.fromEntries(total.statuses.map(({ status, tasks }) => [status, tasks]))}
        nameOf={words}
      />
      <Columns title="Format failures" note={note} columns={overTime(({ format_failures }) => [format_failures])} />
      <Columns title="Tokens" note={note} columns={overTime(({ tokens }) => [tokens])} />
      <Columns title="Cost" note={note} columns={overTime((point) => [point.cost])} show={cost} />
    </div>
  );
}

function timeLabel(at: string): string {
  return new Date(at).toLocaleString(undefined, { month: "short", day: "numeric", hour: "numeric", minute: "2-digit" });
}
