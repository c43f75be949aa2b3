const TAGS = "p|br|hr|div|span|b|i|u|em|strong|small|code|pre|blockquote|h[1-6]|ul|ol|li|table|thead|tbody|tr|th|td|a";
const PLAIN_TAG = new RegExp(`^</?(?:${TAGS}) ?/?>$|^<a href="(?:https?://|mailto:)[^"<>\\s]+">$`, "i");
const TAG = /<[a-z/!?][^<>]*>?/gi;
const MAX_TAGS_TOLD = 5;

/**
 * A model's HTML cannot be escaped, and a user's text may have steered it. So it may hold only tags that do
 * nothing, and those that stand word for word in the author's own draft.
 */
export function markupFaults(html: string, draft = ""): string[] {
  const own = new Set(draft.match(TAG)?.filter((tag) => !/^<script/i.test(tag)));
  const tags = [...new Set(html.match(TAG))].filter((tag) => !PLAIN_TAG.test(tag) && !own.has(tag));
  return tags.slice(0, MAX_TAGS_TOLD).map((tag) => `It must not contain the markup ${tag.slice(0, 80)}.`);
}
