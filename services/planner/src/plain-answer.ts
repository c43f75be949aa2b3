import type { Answer } from "@plancommit/task";

const YES =
  /^(?:(?:y|yes|yeah|yep|yup|ok|okay|sure|confirm(?:ed)?|correct|right|thats right|go ahead|do it|是的?|对的?|對的?|好的?|好啊|好吧|行|可以|嗯|确认|確認|确定|確定|没错|沒錯|没问题|同意) ?)+$/;
const NO =
  /^(?:(?:n|no|nope|nah|cancel(?: it| that)?|stop|dont|never ?mind|不|不是|不对|不對|不要|不用|不行|否|取消|算了)了? ?)+$/;
const COURTESY = /\b(?:please|thanks|thank you)\b|谢谢|謝謝|请|請/g;
const CHOICE = /^(?:option|number|no|第|选|選)? ?([1-9])[个個]?$/;
const LONGEST_PLAIN = 32;

export interface Question {
  readonly lacksValue: boolean;
  /** How many it offers. */
  readonly alternatives: number;
}

/** Reads a message as the answer to a task's question. Anything but a bare yes, no or choice is words to plan from. */
export function readAnswer(text: string, { lacksValue, alternatives }: Question): Answer {
  const words = text.trim().length > LONGEST_PLAIN ? "" : bare(text);
  if (NO.test(words)) return { answer: "decline" };
  // Where a value is asked for, there is nothing to say yes to, and a number is that value.
  if (lacksValue) return { answer: "amend", text };
  if (YES.test(words)) return { answer: "confirm" };
  const alternative = Number(CHOICE.exec(words)?.[1]) - 1;
  return alternative < alternatives ? { answer: "choose", alternative } : { answer: "amend", text };
}

/** A question mark stays, since "ok?" is no consent. */
function bare(text: string): string {
  const plain = text.normalize("NFKC").toLowerCase().replace(/['’]/g, "");
  return plain
    .replace(COURTESY, " ")
    .replace(/[\s.,!。、#)]+/g, " ")
    .trim();
}
