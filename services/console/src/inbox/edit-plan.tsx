import type { Action } from "@plancommit/api/task";
import type { Intent } from "@plancommit/api/workflow";
import { stringifyJson } from "@plancommit/task/json";
import { useState } from "react";
import { useAccess } from "../access/access.ts";
import { Fields } from "../form/fields.tsx";
import { propertiesOf } from "../form/schema.ts";
import { randomId } from "../random-id.ts";
import { Difference } from "../ui/difference.tsx";
import { words } from "../ui/format.ts";
import { Section } from "../ui/layout.tsx";
import { Select } from "../ui/select.tsx";
import { DecisionDialog, type DecisionProps } from "./decision-dialog.tsx";
import { Evidence } from "./item-body.tsx";

type Draft = Action & { readonly key: string };

export function EditPlan(props: DecisionProps) {
  const { client } = useAccess();
  const { id, digest, plan, intents, max_actions, blocked } = props.item;
  const before = plan?.actions ?? [];
  const [drafts, setDrafts] = useState(() => firstDrafts(before, intents));
  const actions = drafts.map(({ intent, params }) => ({ intent, params }));
  const send = (comment?: string) =>
    client.decideReview({ id, digest, decision: "edit", actions, comment, wait: "10s" });
  // A blocked plan may be saved as it is, which fetches its facts again.
  const incomplete = actions.some(({ intent }) => !intent) || (!blocked && outline(actions) === outline(before));

  return (
    <DecisionDialog {...props} title="Edit the plan" verb="Save" done="Edited" hasFields {...{ incomplete, send }}>
      <div className="columns editor">
        <div>
          {drafts.map((draft, position) => (
            <fieldset key={draft.key}>
              <legend>Action {position + 1}</legend>
              <ActionFields
                draft={draft}
                intents={intents}
                onChange={(next) => setDrafts(drafts.with(position, next))}
              />
              {drafts.length > 1 && (
                <button type="button" onClick={() => setDrafts(drafts.toSpliced(position, 1))}>
                  Remove action {position + 1}
                </button>
              )}
            </fieldset>
          ))}
          <button
            type="button"
            disabled={drafts.length >= max_actions}
            onClick={() => setDrafts([...drafts, draftOf()])}
          >
            Add an action
          </button>
        </div>
        <div>
          <Section title="Difference">
            <Difference before={outline(before)} after={outline(actions)} />
            <p className="hint">The rules run again, and may let the new plan run at once.</p>
          </Section>
          <Evidence item={props.item} />
        </div>
      </div>
    </DecisionDialog>
  );
}

interface FieldsProps {
  readonly draft: Draft;
  readonly intents: readonly Intent[];
  onChange(draft: Draft): void;
}

function ActionFields({ draft, intents, onChange }: FieldsProps) {
  const intent = intents.find(({ name }) => name === draft.intent);
  const choose = (chosen: string) => {
    // A value is carried over only where its field is the same, so that none is sent unseen.
    const fields = (name: string) => propertiesOf(intents.find((each) => each.name === name)?.params ?? {});
    const typeOf = (name: string, field: string) => fields(name).find((each) => each.name === field)?.schema.type;
    const kept = Object.entries(draft.params).filter(
      ([field]) => typeOf(chosen, field) !== undefined && typeOf(chosen, field) === typeOf(draft.intent, field),
    );
    onChange({ ...draft, intent: chosen, params: Object.fromEntries(kept) });
  };
  const names = intents.map(({ name }) => name);
  return (
    <>
      <Select label="Intent" none="Choose one" value={draft.intent} options={names} nameOf={words} onChange={choose} />
      {intent && (
        <Fields
          key={intent.name}
          schema={intent.params}
          value={draft.params}
          onChange={(params) => onChange({ ...draft, params })}
        />
      )}
    </>
  );
}

/** A plan that is missing, or `unknown`, starts as an action with no intent. */
function firstDrafts(actions: readonly Action[], intents: readonly Intent[]): Draft[] {
  const drafts = actions.map((action) =>
    draftOf(intents.some(({ name }) => name === action.intent) ? action : undefined),
  );
  return drafts.length > 0 ? drafts : [draftOf()];
}

function draftOf(action: Action = { intent: "", params: {} }): Draft {
  return { ...action, key: randomId() };
}

function outline(actions: readonly Action[]): string {
  const lines = actions.flatMap(({ intent, params }) => [
    intent,
    ...Object.keys(params)
      .sort()
      .map((name) => `  ${name}: ${stringifyJson(params[name], 2).replaceAll("\n", "\n  ")}`),
  ]);
  return lines.map((line) => line && `${line}\n`).join("");
}
