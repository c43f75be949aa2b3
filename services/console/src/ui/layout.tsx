import { type ReactNode, useId } from "react";

interface Props {
  readonly title: ReactNode;
  /** Stands at the far end of the title's line. */
  readonly aside?: ReactNode;
  readonly children: ReactNode;
}

export function Page({ title, aside, children }: Props) {
  return (
    <div className="page">
      <header className="row spread">
        <h1>{title}</h1>
        {aside}
      </header>
      {children}
    </div>
  );
}

export function Section({ title, aside, children }: Props) {
  const id = useId();
  return (
    <section className="section" aria-labelledby={id}>
      <header className="row spread">
        <h3 id={id}>{title}</h3>
        <span className="hint">{aside}</span>
      </header>
      {children}
    </section>
  );
}

/** Labelled values in a row. Those that are absent are left out. */
export function Figures({ figures }: { figures: Readonly<Record<string, ReactNode>> }) {
  const present = Object.entries(figures).filter(([, value]) => value !== undefined && value !== null);
  return (
    <dl className="figures">
      {present.map(([label, value]) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}

export function Table({ columns, children }: { columns: readonly string[]; children: ReactNode }) {
  return (
    <div className="table">
      <table>
        <thead>
          <tr>
            {columns.map((column) => (
              <th key={column} scope="col">
                {column}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>{children}</tbody>
      </table>
    </div>
  );
}
