const FORMAT = new Intl.NumberFormat("en", {
  style: "percent",
  maximumFractionDigits: 1,
  maximumSignificantDigits: 2,
  roundingPriority: "morePrecision",
} as Intl.NumberFormatOptions);

export function percent(share: number | null): string {
  return share === null ? "no data" : FORMAT.format(share);
}
