import { isJsonObject, type Json, parseJson } from "@plancommit/task/json";
import { createParser, type EventSourceMessage } from "eventsource-parser";
import type { Route } from "../operation.ts";
import { ApiError } from "./api-error.ts";
import { backOff, type CallOptions, type ClientOptions, open, unreachable, withRetries } from "./send.ts";

/** Reads a stream to its end. Once it has been open, it outlasts any outage, and resumes where it broke off. */
export async function* follow(
  client: ClientOptions,
  route: Route,
  first: Readonly<Record<string, unknown>>,
  call?: CallOptions,
): AsyncGenerator<Json, void> {
  const position = route.stream?.position;
  let request = first;
  const connect = () => open(client, route, request, call);
  let opened: Response | undefined = await withRetries(client, call, connect);
  for (let failures = 0; ; failures++) {
    try {
      for await (const { event, data } of messagesOf(opened ?? (await connect()), client, call)) {
        if (event === "end") return;
        if (event === "error") throw new ApiError(JSON.parse(data));
        const item = parseJson(data);
        if (position && isJsonObject(item)) request = { ...first, after: item[position] };
        failures = 0;
        yield item;
      }
    } catch (error) {
      opened = undefined;
      await backOff(error, failures, call);
    }
  }
}

/** Only the event `end` ends a stream. A body that stops without it has been cut. */
async function* messagesOf(
  response: Response,
  client: ClientOptions,
  call: CallOptions | undefined,
): AsyncGenerator<EventSourceMessage> {
  const reader = response.body?.pipeThrough(new TextDecoderStream()).getReader() ?? unreachable(client, call);
  const messages: EventSourceMessage[] = [];
  const parser = createParser({ onEvent: (message) => void messages.push(message) });
  try {
    for (;;) {
      const { value } = await reader.read().catch((error) => unreachable(client, call, error));
      parser.feed(value ?? unreachable(client, call));
      yield* messages.splice(0);
    }
  } finally {
    // A broken body refuses to be cancelled, with the error that is already on its way.
    await reader.cancel().catch(() => {});
  }
}
