const OPENING = "<think>";
const CLOSING = "</think>";

/**
 * Passes on a reply, piece by piece, without the reasoning that some servers leave at its start and without
 * the space around it. The pieces add up to the same text however the reply is divided.
 */
export class AnswerFilter {
  #state: "before" | "thinking" | "answering" = "before";
  #held = "";

  push(piece: string): string {
    const text = this.#held + piece;
    this.#held = "";
    if (this.#state === "before") return this.#begin(text.trimStart());
    if (this.#state === "thinking") return this.#skip(text);
    const answer = text.trimEnd();
    this.#held = text.slice(answer.length);
    return answer;
  }

  /** What was held back in case it opened a block. */
  end(): string {
    return this.#state === "before" ? this.#held : "";
  }

  #begin(text: string): string {
    if (text.length < OPENING.length && OPENING.startsWith(text)) {
      this.#held = text;
      return "";
    }
    this.#state = text.startsWith(OPENING) ? "thinking" : "answering";
    return this.push(text);
  }

  #skip(text: string): string {
    const end = text.indexOf(CLOSING);
    if (end < 0) {
      this.#held = text.slice(-CLOSING.length);
      return "";
    }
    this.#state = "before";
    return this.#begin(text.slice(end + CLOSING.length).trimStart());
  }
}

export function answerIn(reply: string): string {
  const filter = new AnswerFilter();
  return filter.push(reply) + filter.end();
}
