import type { Json, JsonObject } from "@plancommit/task/json";
import { useId, useState } from "react";
import { words } from "../ui/format.ts";
import { ChoiceControl, type ControlProps, JsonControl, NumberControl, TextControl } from "./controls.tsx";
import { asList, asObject, controlOf, propertiesOf } from "./schema.ts";

const CONTROLS = { choice: ChoiceControl, text: TextControl, number: NumberControl, json: JsonControl };

interface Props {
  readonly schema: JsonObject;
  readonly value: JsonObject;
  /** An optional object may stay empty, so its members are required only once one of them is given. */
  readonly optional?: boolean;
  onChange(value: JsonObject): void;
}

type FieldProps = Omit<ControlProps, "id"> & { readonly label: string };

/** A field for each property of an object's JSON Schema. */
export function Fields({ schema, value, optional, onChange }: Props) {
  const set = (name: string, member: Json | undefined) => {
    const { [name]: _removed, ...others } = value;
    onChange(member === undefined ? others : { ...value, [name]: member });
  };
  return propertiesOf(schema).map(({ name, schema, required }) => (
    <Field
      key={name}
      label={typeof schema.title === "string" ? schema.title : words(name)}
      schema={schema}
      required={required && !optional}
      value={value[name]}
      onChange={(member) => set(name, member)}
    />
  ));
}

export function Field(props: FieldProps) {
  const { label, schema, required } = props;
  const id = useId();
  const control = controlOf(schema);
  if (control === "object") return <ObjectField {...props} />;
  if (control === "list") return <ListField {...props} />;
  const Control = CONTROLS[control];
  return (
    <div className="field">
      <span>
        <label htmlFor={id}>{label}</label>
        <span className="hint">
          {control === "json" && " · JSON"}
          {!required && " · optional"}
        </span>
      </span>
      <Control {...props} id={id} />
      {typeof schema.description === "string" && (
        <span id={`${id}-hint`} className="hint">
          {schema.description}
        </span>
      )}
    </div>
  );
}

function ObjectField({ label, schema, required, value, onChange }: FieldProps) {
  const change = (members: JsonObject) => onChange(required || Object.keys(members).length > 0 ? members : undefined);
  return (
    <fieldset>
      <legend>{label}</legend>
      <Fields schema={schema} value={asObject(value)} optional={!required && value === undefined} onChange={change} />
    </fieldset>
  );
}

function ListField({ label, schema, value, onChange }: FieldProps) {
  const items = asList(value);
  // Controls keep the text that was typed, so they are made anew when the items shift.
  const [removals, setRemovals] = useState(0);
  const remove = (position: number) => {
    setRemovals(removals + 1);
    onChange(items.toSpliced(position, 1));
  };
  return (
    <fieldset>
      <legend>{label}</legend>
      {[...items.entries()].map(([position, item]) => (
        <div key={`${removals}.${position}`} className="list-field">
          <Field
            label={`${label} ${position + 1}`}
            schema={asObject(schema.items)}
            required
            value={item ?? undefined}
            onChange={(changed) => onChange(items.with(position, changed ?? null))}
          />
          <button type="button" aria-label={`Remove ${label} ${position + 1}`} onClick={() => remove(position)}>
            Remove
          </button>
        </div>
      ))}
      <button type="button" onClick={() => onChange([...items, null])}>
        Add to {label.toLowerCase()}
      </button>
    </fieldset>
  );
}
