/** Longer secrets go first, since one that holds another would otherwise be left in part. */
export function withoutSecrets(text: string, secrets: readonly string[], mask: string): string {
  const longestFirst = secrets.toSorted((left, right) => right.length - left.length);
  return longestFirst.reduce((rest, secret) => rest.replaceAll(secret, mask), text);
}
