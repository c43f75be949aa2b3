const REQUIRED_VARIABLE = /(?<!\$)\$\{(\w+)\}/g;

export const STAND_IN = /unset\.invalid\/(\w+)/;

/** A value for each variable that the operator's file needs, for work that connects to nothing. A URL serves as text too. */
export function standIns(operatorText: string): Record<string, string> {
  const names = Array.from(operatorText.matchAll(REQUIRED_VARIABLE), ([, name = ""]) => name);
  const schemeOf = (name: string) => (/DATABASE|POSTGRES|DB|PG/.test(name) ? "postgres" : "http");
  return Object.fromEntries(names.map((name) => [name, `${schemeOf(name)}://unset.invalid/${name}`]));
}
