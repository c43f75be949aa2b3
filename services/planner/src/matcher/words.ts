import { stemmer } from "stemmer";

/** Chinese has no spaces, so each of its characters is a word. */
const WORD = /\p{sc=Han}|(?:(?!\p{sc=Han})[\p{L}\p{M}\p{N}])+/gu;
const HAN = /\p{sc=Han}/u;

const FUNCTION_WORDS = new Set([
  ...`a about actually after all also am an and any anymore anyone are as ask asks at be because been before being but
    by can cannot cant could couldnt customer customers dear did didnt do does doesnt dont for from get gets getting
    give go going got had has hasnt have havent he hello help her here hey hi him his i id if ill im in into is
    isnt it its ive just kindly let like longer make may me mind mine much must my necessary need needed needs never
    no not now of ok okay on one or our please pls really required s shall she should so some someone something than
    thank thanks that the their them then there these they this those to too us user users very want wanted wants was
    wasnt we were what whats which who will wish wishes with without wont would yes you
    your`.split(/\s+/),
  ..."的了吗呢吧啊呀我你您他她它们请帮给把被要想是在有和与或就都也很这那个一下么什怎谢好不别没无",
]);

const QUESTION_WORDS = new Set(["how", "when", "where", "why"]);

const IRREGULAR = new Map([
  ["bought", "buy"],
  ["broke", "break"],
  ["broken", "break"],
  ["forgot", "forget"],
  ["forgotten", "forget"],
  ["lost", "lose"],
  ["paid", "pay"],
  ["resent", "resend"],
  ["sent", "send"],
  ["stole", "steal"],
  ["stolen", "steal"],
  ["wheres", "where"],
]);

/** Lower-case words without apostrophes. Digits become 0, since a value says nothing of the intent. */
export function wordsOf(text: string): string[] {
  return text.normalize("NFKC").toLowerCase().replace(/['’]/g, "").replace(/\d+/g, "0").match(WORD) ?? [];
}

/** The stems of the words that carry meaning. */
export function termsOf(words: readonly string[]): string[] {
  return words.filter((word) => !FUNCTION_WORDS.has(word) && !word.includes("0")).map(stem);
}

export function stem(word: string): string {
  return stemmer(IRREGULAR.get(word) ?? word);
}

/** `resendInvoice` and `resend_invoice` both read "resend Invoice", letter case aside. */
export function spellOut(name: string): string {
  return name.replace(/(\p{Ll})(\p{Lu})/gu, "$1 $2").replace(/[_.-]+/g, " ");
}

/** How much of a word a term is: most Chinese words have two characters, and "where" names no topic. */
export function sizeOf(term: string): number {
  return HAN.test(term) || QUESTION_WORDS.has(term) ? 0.6 : 1;
}
