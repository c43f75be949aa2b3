import type { CaseResult, Pass } from "./evaluate.ts";

const MARKUP = /[<>&"\n]/g;
// XML 1.0 cannot hold these, even as references.
const FORBIDDEN = /[^\t\n\u0020-\ud7ff\ue000-\ufffd\u{10000}-\u{10ffff}]/gu;

/** A suite for each pass. A case fails if any of its runs does. */
export function junit(passes: Readonly<Record<string, Pass>>): string {
  const suites = Object.entries(passes).flatMap(([name, { cases, samples }]) => [
    `<testsuite name="${name}" tests="${cases.length}" failures="${cases.filter(({ passed }) => passed < samples).length}" errors="0">`,
    ...cases.map((result) => testCase(result, name, samples)),
    "</testsuite>",
  ]);
  return ['<?xml version="1.0" encoding="UTF-8"?>', "<testsuites>", ...suites, "</testsuites>", ""].join("\n");
}

function testCase({ name, file, passed, faults, duration_ms }: CaseResult, pass: string, samples: number): string {
  const failure = `<failure message="${passed} of ${samples} runs passed">${escaped(faults.join("\n"))}</failure>`;
  const attributes = `name="${escaped(name)}" classname="${escaped(`${pass} ${file}`)}" time="${duration_ms / 1000}"`;
  return `  <testcase ${attributes}>${passed < samples ? failure : ""}</testcase>`;
}

function escaped(text: string): string {
  return text.replace(FORBIDDEN, "\ufffd").replace(MARKUP, (character) => `&#${character.charCodeAt(0)};`);
}
