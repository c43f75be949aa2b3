import { diffLines } from "diff";
import { reveal } from "./value.tsx";

const CONTEXT_LINES = 4;

export function Difference({ before, after }: { before: string; after: string }) {
  if (before === after) return <p className="hint">Nothing has changed.</p>;
  return (
    <pre className="difference">
      {[...diffLines(before, after).entries()].map(([position, { added, removed, value }]) => {
        const lines = reveal(value).replace(/\n$/, "").split("\n");
        const marked = (sign: string) => lines.map((line) => `${sign} ${line}`);
        if (added) return <ins key={position}>{marked("+").join("\n")}</ins>;
        if (removed) return <del key={position}>{marked("−").join("\n")}</del>;
        return <span key={position}>{abridge(marked(" ")).join("\n")}</span>;
      })}
    </pre>
  );
}

function abridge(lines: readonly string[]): readonly string[] {
  if (lines.length <= 3 * CONTEXT_LINES) return lines;
  return [...lines.slice(0, CONTEXT_LINES), "  ⋯", ...lines.slice(-CONTEXT_LINES)];
}
