import type { Plan } from "@plancommit/api/task";
import { percent } from "../ui/format.ts";
import { Section } from "../ui/layout.tsx";
import { Members, Text } from "../ui/value.tsx";

const AUTHORS: Readonly<Record<Plan["source"], string>> = {
  model: "By a model",
  matcher: "By the built-in matcher",
  cache: "From the cache",
  person: "By a person",
  workflow: "By the workflow",
};

export function PlanView({ plan: { source, confidence, analysis, actions, alternatives } }: { plan: Plan }) {
  const isEstimate = source !== "person" && source !== "workflow";
  return (
    <Section title="Plan" aside={`${AUTHORS[source]}${isEstimate ? ` · confidence ${percent(confidence)}` : ""}`}>
      <div className="card stack">
        {analysis && (
          <p className="analysis">
            <Text>{analysis}</Text>
          </p>
        )}
        <Actions actions={actions} />
        {alternatives.length > 0 && (
          <details>
            <summary>Alternatives</summary>
            <Actions actions={alternatives} />
          </details>
        )}
      </div>
    </Section>
  );
}

function Actions({ actions }: { actions: Plan["actions"] }) {
  return [...actions.entries()].map(([position, { intent, params }]) => (
    <div key={position} className="action">
      <code>{intent}</code>
      {Object.keys(params).length > 0 && <Members members={params} />}
    </div>
  ));
}
