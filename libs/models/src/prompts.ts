import { Fault, type JsonObject, type ModelCall, parseJson } from "@plancommit/task";

/** Holds once the text that many calls share. */
export interface Prompts {
  /** The text's digest, once it is stored. It is called for every attempt, so it must remember what it has kept. */
  keep(text: string): Promise<string>;
  read(digests: readonly string[]): Promise<ReadonlyMap<string, string>>;
}

export type WholeRequest = JsonObject & {
  readonly messages: readonly { readonly role: "system" | "user" | "assistant"; readonly content: string }[];
};

/** The body that a recorded call sent, but for the fields that ask for a stream. */
export async function requestOf(call: ModelCall, prompts: Pick<Prompts, "read">): Promise<WholeRequest> {
  const refs = call.messages.flatMap((message) => ("ref" in message ? message.ref : []));
  const texts = await prompts.read([call.parameters, ...refs]);
  const textOf = (digest: string): string => {
    const text = texts.get(digest);
    if (text === undefined) throw new Fault("not_found", `There is no stored prompt ${digest}.`);
    return text;
  };
  const messages = call.messages.map((message) =>
    "ref" in message ? { role: message.role, content: textOf(message.ref) } : message,
  );
  return { ...(parseJson(textOf(call.parameters)) as JsonObject), messages };
}
