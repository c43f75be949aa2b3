import { stripVTControlCharacters, styleText } from "node:util";
import { stringifyJson } from "@plancommit/task/json";

export type Style = "bold" | "dim" | "red" | "green" | "yellow" | "cyan";

/** Colour travels beside the text, so that all text can be cleaned as it is printed. */
export type Part = string | { readonly style: Style; readonly text: string };

// Controls but for the tab and the line feed, and the marks that reorder what a person reads.
const UNSAFE = /[^\P{Cc}\t\n]|[\u202a-\u202e\u2066-\u2069]/gu;
const WIDE = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\u3000-\u303f\uff01-\uff60]/gu;

// A reader such as `head` may leave early.
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code !== "EPIPE") throw error;
});

export function styled(style: Style, text: string): Part {
  return { style, text };
}

/** A line of the command's result, on standard output. */
export function print(...parts: readonly Part[]): void {
  write(process.stdout, ...parts, "\n");
}

/** A line for the person at the terminal, on standard error. */
export function note(...parts: readonly Part[]): void {
  write(process.stderr, ...parts, "\n");
}

export function printJson(value: unknown): void {
  print(jsonText(value, 2));
}

export function write(stream: NodeJS.WriteStream, ...parts: readonly Part[]): void {
  const hasColours = stream.isTTY && stream.hasColors();
  const render = (part: Part) => {
    const text = stripVTControlCharacters(textOf(part)).replace(UNSAFE, "");
    return hasColours && typeof part !== "string" ? styleText(part.style, text) : text;
  };
  stream.write(parts.map(render).join(""));
}

/** What cleaning would remove is escaped instead, so the value stays whole. */
export function jsonText(value: unknown, indent?: number): string {
  const escaped = (character: string) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
  return stringifyJson(value ?? null, indent).replace(UNSAFE, escaped);
}

/** Columns that line up. A cell's further lines are indented, so that no text can pose as a row. */
export function printRows(rows: readonly (readonly Part[])[]): void {
  const widths: number[] = [];
  for (const row of rows) {
    for (const [index, cell] of row.slice(0, -1).entries()) widths[index] = Math.max(widths[index] ?? 0, widthOf(cell));
  }
  for (const row of rows) {
    const indent = " ".repeat(widths.slice(0, row.length - 1).reduce((sum, width) => sum + width + 2, 0));
    const place = (cell: Part, index: number): Part[] =>
      index === row.length - 1
        ? [withText(cell, textOf(cell).replaceAll("\n", `\n${indent}`))]
        : [withText(cell, textOf(cell).replaceAll("\n", " ")), " ".repeat((widths[index] ?? 0) - widthOf(cell) + 2)];
    print(...row.flatMap(place));
  }
}

export function printTable(headings: readonly string[], rows: readonly (readonly Part[])[]): void {
  printRows([headings.map((heading) => styled("dim", heading.toUpperCase())), ...rows]);
}

export function counted(count: number, noun: string): string {
  return `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
}

export function shortened(text: string, most: number): string {
  return text.length > most ? `${text.slice(0, most - 1)}…` : text;
}

/** An instant in the local time zone, as `2027-01-02 15:04:05`. */
export function localTime(instant: string | number): string {
  const date = new Date(instant);
  return new Date(date.getTime() - date.getTimezoneOffset() * 60_000).toISOString().slice(0, 19).replace("T", " ");
}

function textOf(part: Part): string {
  return typeof part === "string" ? part : part.text;
}

function withText(part: Part, text: string): Part {
  return typeof part === "string" ? text : { ...part, text };
}

function widthOf(part: Part): number {
  return textOf(part).replace(WIDE, "  ").length;
}
