import { OPERATIONS, type OperationName } from "@plancommit/api/operations";
import type { Host } from "@plancommit/runtime/host";
import { Fault } from "@plancommit/task";
import { z } from "zod";
import type { Authenticate } from "./access/authenticate.ts";
import { checkRole } from "./access/rights.ts";
import type { Call, Handlers } from "./gateway.ts";
import { checkRequest } from "./request.ts";

/** A request as a protocol hands it over. */
export interface Incoming extends Omit<Call, "caller"> {
  readonly authorization: string | undefined;
  /** Called only for a caller who is let in. */
  read(): unknown;
}

export interface Dispatch {
  call(name: OperationName, incoming: Incoming): Promise<object>;
  /** A refusal comes before the stream begins. */
  stream(name: OperationName, incoming: Incoming): Promise<AsyncIterable<object>>;
}

/** The one way from a protocol to a handler, so that no protocol can skip a check. */
export function createDispatch({ draining }: Host, authenticate: Authenticate, handlers: Handlers): Dispatch {
  async function call(name: OperationName, { authorization, read, via, signal }: Incoming): Promise<object> {
    if (draining.aborted) throw shuttingDown();
    const caller = await authenticate(authorization);
    checkRole(caller, OPERATIONS[name]);
    const request = checkRequest<object>(schemaOf(name), read());
    return handlers[name](request as never, { caller, via, signal });
  }

  /** A stream may outlast its token. */
  async function* whileAllowed(items: AsyncIterable<object>, authorization: string | undefined) {
    for await (const item of items) {
      await authenticate(authorization);
      yield item;
    }
  }

  return {
    call,
    stream: async (name, incoming) =>
      whileAllowed((await call(name, incoming)) as AsyncIterable<object>, incoming.authorization),
  };
}

const compiled = new Map<OperationName, z.ZodType<object>>();

function schemaOf(name: OperationName): z.ZodType<object> {
  const schema = compiled.get(name) ?? z.compile<z.ZodType<object>>(OPERATIONS[name].request);
  compiled.set(name, schema);
  return schema;
}

export function shuttingDown(): Fault {
  return new Fault("shutting_down", "This gateway is stopping. Try again.");
}
