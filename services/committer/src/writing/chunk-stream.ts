import { randomUUID } from "node:crypto";
import { AnswerFilter } from "@plancommit/reply/thinking";
import type { Chunks, NewChunk } from "@plancommit/store/chunks";
import type { WritingJob } from "./brief.ts";

export type ChunkSink = Pick<Chunks, "append">;

/** Stores a reply as it is written. One append is in flight, and whatever arrives meanwhile is the next. */
export class ChunkStream {
  readonly #chunks: ChunkSink;
  readonly #job: WritingJob;
  readonly #queue: { kind: NewChunk["kind"]; text: string; generation: string }[] = [];
  #generation: string | undefined;
  #filter = new AnswerFilter();
  /** What a reader of the current generation has. */
  #shown = "";
  #sending: Promise<void> | undefined;
  #error: unknown;

  constructor(chunks: ChunkSink, job: WritingJob) {
    this.#chunks = chunks;
    this.#job = job;
  }

  /** An attempt that writes nothing stores nothing, so that an outage does not fill the stream with starts. */
  start(): void {
    this.#filter = new AnswerFilter();
    this.#generation = undefined;
  }

  write(delta: string): void {
    this.#show(this.#filter.push(delta));
  }

  /** Leaves readers with exactly this text, and waits until that is stored. */
  async finish(text: string): Promise<void> {
    if (this.#generation && text.startsWith(this.#shown)) this.#show(text.slice(this.#shown.length));
    else if (text || this.#shown) {
      this.#restart();
      this.#show(text);
    }
    await this.#sending;
    if (this.#error) throw this.#error;
  }

  #restart(): string {
    const generation = randomUUID();
    this.#generation = generation;
    this.#shown = "";
    this.#enqueue("start", "", generation);
    return generation;
  }

  #show(text: string): void {
    if (text === "") return;
    const generation = this.#generation ?? this.#restart();
    this.#shown += text;
    const last = this.#queue.at(-1);
    if (last?.kind === "text") last.text += text;
    else this.#enqueue("text", text, generation);
  }

  #enqueue(kind: NewChunk["kind"], text: string, generation: string): void {
    this.#queue.push({ kind, text, generation });
    if (!this.#error) this.#sending ??= this.#send();
  }

  async #send(): Promise<void> {
    const { task, place } = this.#job;
    try {
      for (let next = this.#queue.shift(); next; next = this.#queue.shift()) {
        await this.#chunks.append(task.id, { ...next, action: place.action, seq: task.seq });
      }
    } catch (error) {
      // Nothing more is sent, since readers must not see a text with a hole in it.
      this.#error = error;
    }
    this.#sending = undefined;
  }
}
