import type { Tone } from "../ui/badge.tsx";
import { count } from "../ui/format.ts";
import { Chart } from "./chart.tsx";

interface Layer {
  readonly name: string;
  readonly tone: Tone | undefined;
}

interface Props {
  readonly title: string;
  readonly note: string;
  /** Each column has a value for each layer, from the bottom up. */
  readonly columns: readonly { readonly label: string; readonly values: readonly number[] }[];
  readonly layers?: readonly Layer[];
  show?(value: number): string;
}

const ONE_LAYER: readonly Layer[] = [{ name: "", tone: "info" }];
const sum = (values: readonly number[]) => values.reduce((total, value) => total + value, 0);

export function Columns({ title, note, columns, layers = ONE_LAYER, show = count }: Props) {
  const peak = Math.max(0, ...columns.map(({ values }) => sum(values)));
  const peakAt = columns.find(({ values }) => sum(values) === peak)?.label;
  const share = (value: number) => value / (peak || 1);
  return (
    <Chart title={title} note={note}>
      <div className="axis">
        <span>{peak > 0 ? show(peak) : "None"}</span>
        {layers.length > 1 && <Legend layers={layers} />}
      </div>
      <svg
        className="plot"
        role="img"
        aria-label={peak > 0 ? `${title}: highest at ${peakAt}, with ${show(peak)}` : `${title}: none`}
        viewBox={`0 0 ${columns.length} 1`}
        preserveAspectRatio="none"
      >
        {[...columns.entries()].map(([x, { label, values }]) => (
          <g key={x}>
            <title>
              {[label, ...layers.map(({ name }, layer) => `${show(values[layer] ?? 0)} ${name}`)].join("\n")}
            </title>
            <rect className="target" x={x} width="1" height="1" />
            {layers.map(({ name, tone }, layer) => (
              <rect
                key={name}
                data-tone={tone}
                x={x + 0.1}
                y={1 - share(sum(values.slice(0, layer + 1)))}
                width="0.8"
                height={share(values[layer] ?? 0)}
              />
            ))}
          </g>
        ))}
      </svg>
      <div className="axis">
        <span>{columns[0]?.label}</span>
        <span>{columns.at(-1)?.label}</span>
      </div>
    </Chart>
  );
}

function Legend({ layers }: { layers: readonly Layer[] }) {
  return (
    <span className="row legend">
      {layers.map(({ name, tone }) => (
        <span key={name} data-tone={tone}>
          {name}
        </span>
      ))}
    </span>
  );
}
