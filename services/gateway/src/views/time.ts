export function iso(time: number | Date): string {
  return new Date(time).toISOString();
}

export function isoIfAny(time: number | Date | null | undefined): string | undefined {
  return time === undefined || time === null ? undefined : iso(time);
}
