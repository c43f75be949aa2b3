/** A page served over plain HTTP has no `randomUUID`. */
export function randomId(): string {
  return crypto.getRandomValues(new Uint32Array(2)).join("");
}
