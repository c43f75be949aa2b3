import { count } from "../ui/format.ts";
import { Chart } from "./chart.tsx";

interface Props {
  readonly title: string;
  readonly note: string;
  readonly values: Readonly<Record<string, number | null>>;
  nameOf(key: string): string;
  show?(value: number): string;
}

export function Bars({ title, note, values, nameOf, show = count }: Props) {
  const largest = Math.max(...Object.values(values).map(Number)) || 1;
  return (
    <Chart title={title} note={note}>
      <dl className="bars">
        {Object.entries(values).map(([key, value]) => (
          <div key={key}>
            <dt>{nameOf(key)}</dt>
            <dd>
              <svg aria-hidden="true" data-tone="info">
                <rect width={`${(100 * Number(value)) / largest}%`} height="100%" rx="2" />
              </svg>
              <span>{value === null ? "–" : show(value)}</span>
            </dd>
          </div>
        ))}
      </dl>
    </Chart>
  );
}
