import type { Figures as Measured, Report } from "@plancommit/api/report";
import { Badge } from "../ui/badge.tsx";
import { cost, count, duration, percent, shortVersion, words } from "../ui/format.ts";
import { Figures, Section, Table } from "../ui/layout.tsx";
import { toneOf } from "./scorecard.tsx";

const orDash = (value: number | null, show: (value: number) => string) => (value === null ? "–" : show(value));

const MEASURES: Readonly<Record<string, (figures: Measured) => string>> = {
  Tasks: ({ tasks }) => count(tasks),
  "To a reviewer": ({ lanes, tasks }) => percent(lanes.human / tasks),
  Edited: ({ edited }) => count(edited),
  Confidence: ({ confidence }) => orDash(confidence.mean, percent),
  "Median time": ({ latency }) => orDash(latency.p50_ms, duration),
  "p95 time": ({ latency }) => orDash(latency.p95_ms, duration),
  Unreadable: ({ format_failures }) => count(format_failures),
  Repairs: ({ repairs }) => count(repairs),
  Retries: ({ retries }) => count(retries),
  Fallbacks: ({ fallbacks }) => count(fallbacks),
  Drift: ({ drifts }) => count(drifts),
  Tokens: ({ tokens }) => count(tokens),
  Cost: (figures) => cost(figures.cost),
  Feedback: ({ feedback }) => orDash(feedback.mean, percent),
};

export function Totals({ figures }: { figures: Measured }) {
  const totals = Object.entries(MEASURES).map(([name, show]) => [name, show(figures)]);
  return (
    <div className="card totals">
      <Figures figures={Object.fromEntries(totals)} />
    </div>
  );
}

export function Comparison({ groups, by }: { groups: Report["groups"]; by: string }) {
  const phases = Object.keys(groups[0]?.figures.phases ?? {}).map(phaseName);
  const dimensions = groups[0]?.figures.scorecard.map(({ dimension }) => words(dimension)) ?? [];
  const heading = (key: string | null) => (
    <th scope="row">
      {key === null ? <span className="hint">None</span> : by === "version" ? shortVersion(key) : key}
    </th>
  );
  return (
    <Section title={`By ${by}`}>
      <Table columns={[words(by), ...Object.keys(MEASURES)]}>
        {groups.map(({ key, figures }) => (
          <tr key={key}>
            {heading(key)}
            {Object.entries(MEASURES).map(([name, show]) => (
              <td key={name}>{show(figures)}</td>
            ))}
          </tr>
        ))}
      </Table>
      <Table columns={[words(by), ...dimensions, ...phases]}>
        {groups.map(({ key, figures }) => (
          <tr key={key}>
            {heading(key)}
            {figures.scorecard.map(({ dimension, grade }) => (
              <td key={dimension}>
                <Badge tone={toneOf(grade)}>{grade ?? "No data"}</Badge>
              </td>
            ))}
            {Object.entries(figures.phases).map(([phase, ms]) => (
              <td key={phase}>{orDash(ms, duration)}</td>
            ))}
          </tr>
        ))}
      </Table>
    </Section>
  );
}

export function phaseName(field: string): string {
  return `${words(field.replace(/_ms$/, ""))} time`;
}
