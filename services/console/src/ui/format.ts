const UNITS = [
  ["d", 86_400_000],
  ["h", 3_600_000],
  ["min", 60_000],
  ["s", 1000],
] as const;

/** `awaiting_review` becomes "Awaiting review". */
export function words(name: string): string {
  return name.charAt(0).toUpperCase() + name.slice(1).replaceAll("_", " ");
}

export function duration(ms: number, fractionDigits = 1): string {
  const [unit, size] = UNITS.find(([, size]) => ms >= size) ?? ["ms", 1];
  return `${Number((ms / size).toFixed(size === 1 ? 0 : fractionDigits))} ${unit}`;
}

export function count(value: number): string {
  return value.toLocaleString("en", { maximumFractionDigits: 1 });
}

export function percent(share: number): string {
  return share.toLocaleString("en", { style: "percent", maximumSignificantDigits: 3 });
}

/** Prices are in the operator's own currency, which has no name here. */
export function cost(value: number): string {
  return value.toLocaleString("en", value < 1 ? { maximumSignificantDigits: 3 } : { maximumFractionDigits: 2 });
}

export function plural(amount: number, noun: string): string {
  return `${count(amount)} ${noun}${amount === 1 ? "" : "s"}`;
}

export function shortVersion(version: string): string {
  return version.slice(0, 8);
}
