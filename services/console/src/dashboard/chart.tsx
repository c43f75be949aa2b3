import type { ReactNode } from "react";

export function Chart({ title, note, children }: { title: string; note: string; children: ReactNode }) {
  return (
    <figure className="card chart">
      <figcaption className="row spread">
        <strong>{title}</strong>
        <span className="hint">{note}</span>
      </figcaption>
      {children}
    </figure>
  );
}
