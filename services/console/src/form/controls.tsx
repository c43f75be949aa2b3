import { sameJson } from "@plancommit/task/canonical";
import { type Json, type JsonObject, numberFrom, parseJson, stringifyJson } from "@plancommit/task/json";
import { type ChangeEvent, useState } from "react";
import { choicesOf } from "./schema.ts";

/** A control reports only what is typed into it, so a value that nobody touches stays exactly as it was. */
export interface ControlProps {
  readonly id: string;
  readonly schema: JsonObject;
  readonly required: boolean;
  readonly value: Json | undefined;
  onChange(value: Json | undefined): void;
}

export function TextControl(props: ControlProps) {
  const { value, onChange } = props;
  const text = typeof value === "string" ? value : "";
  return <textarea {...common(props)} rows={1} value={text} onChange={(e) => onChange(e.target.value || undefined)} />;
}

export function ChoiceControl(props: ControlProps) {
  const choices = choicesOf(props.schema);
  const chosen = props.value === undefined ? -1 : choices.findIndex((choice) => sameJson(choice, props.value));
  return (
    <select
      {...common(props)}
      value={chosen < 0 ? "" : chosen}
      onChange={(event) => props.onChange(choices[event.target.selectedIndex - 1])}
    >
      <option value="">Not given</option>
      {choices.map((choice, position) => (
        <option key={stringifyJson(choice)} value={position}>
          {String(choice)}
        </option>
      ))}
    </select>
  );
}

/** A browser's own number field would round what a double cannot hold. */
export function NumberControl(props: ControlProps) {
  const typed = useTyped(props, (text) => {
    if (/^-?(0|[1-9]\d*)(\.\d+)?(e[+-]?\d+)?$/i.test(text)) return numberFrom(text);
    throw new Error("Write a number such as 1250.50, with a point and no other separator.");
  });
  return <input {...common(props)} {...typed} className="mono" inputMode="decimal" autoComplete="off" />;
}

export function JsonControl(props: ControlProps) {
  return <textarea {...common(props)} {...useTyped(props, parseJson)} className="mono" rows={3} spellCheck={false} />;
}

/** Text that cannot be read keeps the form from being sent, and says why. */
function useTyped({ value, onChange }: ControlProps, parse: (text: string) => Json) {
  const [text, setText] = useState(value === undefined ? "" : stringifyJson(value, 2));
  return {
    value: text,
    onChange({ target }: ChangeEvent<HTMLInputElement | HTMLTextAreaElement>) {
      setText(target.value);
      try {
        onChange(target.value.trim() === "" ? undefined : parse(target.value.trim()));
        target.setCustomValidity("");
      } catch (error) {
        target.setCustomValidity(error instanceof Error ? error.message : String(error));
      }
    },
  };
}

function common({ id, schema, required, value }: ControlProps) {
  return {
    id,
    required: required && value === undefined,
    "aria-describedby": schema.description ? `${id}-hint` : undefined,
  };
}
