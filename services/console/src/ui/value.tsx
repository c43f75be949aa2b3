import { isJsonObject, type Json } from "@plancommit/task/json";
import { Children, type ReactNode, useState } from "react";
import { count } from "./format.ts";

const FIRST_ITEMS = 50;
// Characters that hide or reorder text, and so could make one value pass for another.
const INVISIBLE = /(?![\t\n\r])[\p{Cc}\p{Bidi_Control}\u200b\u2060\ufeff\u{e0000}-\u{e007f}]/gu;

/** Any JSON, always as text, and every number with all of its digits. */
export function Value({ value }: { value: Json | undefined }) {
  if (value === "") return <span className="hint">empty text</span>;
  if (typeof value === "string") return <Text>{value}</Text>;
  if (Array.isArray(value)) return <List items={value} />;
  if (isJsonObject(value)) return <Members members={value} />;
  return <span className="literal">{String(value ?? null)}</span>;
}

export function Text({ children }: { children: string }) {
  return <bdi className="text">{reveal(children)}</bdi>;
}

export function reveal(text: string): string {
  return text.replace(INVISIBLE, (mark) => `‹U+${mark.codePointAt(0)?.toString(16).toUpperCase().padStart(4, "0")}›`);
}

/** `children` are further members. */
export function Members({ members, children }: { members: object; children?: ReactNode }) {
  const entries = Object.entries(members);
  if (entries.length + Children.count(children) === 0) return <span className="hint">nothing</span>;
  return (
    <dl className="members">
      {entries.map(([name, value]) => (
        <Member key={name} name={name}>
          <Value value={value} />
        </Member>
      ))}
      {children}
    </dl>
  );
}

export function Member({ name, children }: { name: string; children: ReactNode }) {
  return (
    <div>
      <dt>{reveal(name)}</dt>
      <dd>{children}</dd>
    </div>
  );
}

function List({ items }: { items: readonly Json[] }) {
  const [shown, setShown] = useState(FIRST_ITEMS);
  if (items.length === 0) return <span className="hint">empty list</span>;
  return (
    <>
      <ol className="values">
        {[...items.slice(0, shown).entries()].map(([position, item]) => (
          <li key={position}>
            <Value value={item} />
          </li>
        ))}
      </ol>
      {items.length > shown && (
        <button type="button" onClick={() => setShown(items.length)}>
          Show all {count(items.length)}
        </button>
      )}
    </>
  );
}
