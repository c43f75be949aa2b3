import type { Score } from "@plancommit/api/report";
import type { Tone } from "../ui/badge.tsx";
import { duration, percent, plural, words } from "../ui/format.ts";
import { Section } from "../ui/layout.tsx";

const GRADES = [1, 2, 3, 4, 5];

export function Scorecard({ scores }: { scores: readonly Score[] }) {
  return (
    <Section title="Stability" aside="Each dimension is graded from 0 to 5">
      <div className="scorecard">
        {scores.map((score) => (
          <ScoreCard key={score.dimension} score={score} />
        ))}
      </div>
    </Section>
  );
}

function ScoreCard({ score: { dimension, grade, measure, value, unit, samples, thresholds } }: { score: Score }) {
  const show = unit === "ms" ? duration : percent;
  return (
    <div className="card score" data-tone={toneOf(grade)}>
      <div className="row spread">
        <strong>{words(dimension)}</strong>
        <span className="grade">{grade === null ? "No data" : `${grade} of 5`}</span>
      </div>
      <div className="pips" aria-hidden>
        {GRADES.map((each) => (
          <span key={each} data-reached={each <= (grade ?? 0)} />
        ))}
      </div>
      <p className="hint">{measure}</p>
      <details>
        <summary>{value === null ? "Thresholds" : `${show(value)} in ${plural(samples, "case")}`}</summary>
        <p className="hint">{thresholds.map((bound, position) => `${5 - position} at ${show(bound)}`).join(", ")}</p>
      </details>
    </div>
  );
}

export function toneOf(grade: number | null): Tone | undefined {
  if (grade === null) return undefined;
  if (grade >= 4) return "good";
  return grade >= 2 ? "warn" : "bad";
}
