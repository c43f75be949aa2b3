import { PlanView } from "../tasks/plan-view.tsx";
import { Section } from "../ui/layout.tsx";
import { Notice } from "../ui/notice.tsx";
import { Members, Text, Value } from "../ui/value.tsx";
import { DoubtCard, MadeCalls, PlannedCalls } from "./calls.tsx";
import type { Item } from "./use-item.ts";

/** What was asked and what is known stand on one side, and what would be done on the other. */
export function ItemBody({ item }: { item: Item }) {
  const { kind, doubt, plan, calls, history, output } = item;
  return (
    <>
      <Reasons item={item} />
      <div className="columns">
        <div>
          <Evidence item={item} />
        </div>
        <div>
          {doubt && (
            <Section title="The call in doubt">
              <DoubtCard doubt={doubt} />
            </Section>
          )}
          {kind === "review" && (
            <Section title="What will run" aside="An approval covers exactly this">
              <PlannedCalls calls={calls} />
            </Section>
          )}
          {history.length > 0 && (
            <Section title="What has run">
              <MadeCalls calls={history} />
            </Section>
          )}
          {output !== undefined && (
            <Section title="Reply">
              <div className="card">
                <Value value={output} />
              </div>
            </Section>
          )}
          {plan && <PlanView plan={plan} />}
        </div>
      </div>
    </>
  );
}

export function Evidence({ item }: { item: Item }) {
  return (
    <>
      <Request item={item} />
      {item.facts.length > 0 && (
        <Section title="Facts" aside="Fetched by code">
          <MadeCalls calls={item.facts} />
        </Section>
      )}
    </>
  );
}

function Reasons({ item: { kind, reasons, changed, blocked } }: { item: Item }) {
  const all = kind === "sample" ? ["It was committed without review, and picked for a look afterwards."] : reasons;
  return (
    <Section title="Why it is here">
      {changed && (
        <Notice tone="warn">
          <strong>It came back.</strong> <Text>{changed}</Text>
        </Notice>
      )}
      <ul className="reasons">
        {[...new Set(all)].map((reason) => (
          <li key={reason}>
            <Text>{reason}</Text>
          </li>
        ))}
        {blocked && !all.includes(blocked) && (
          <li>
            <Text>{blocked}</Text>
          </li>
        )}
      </ul>
    </Section>
  );
}

function Request({ item: { input, remarks } }: { item: Item }) {
  const values = Object.values(input);
  return (
    <Section title="Request">
      <div className="card stack">
        {values.length === 1 && typeof values[0] === "string" ? (
          <Value value={values[0]} />
        ) : (
          <Members members={input} />
        )}
        {[...remarks.entries()].map(([position, { question, text }]) => (
          <Members key={position} members={{ asked: question, answered: text }} />
        ))}
      </div>
    </Section>
  );
}
