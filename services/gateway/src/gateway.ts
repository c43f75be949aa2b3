import type { CheckedRequestOf, OperationName, ResponseOf, StreamName } from "@plancommit/api/operations";
import type { Host } from "@plancommit/runtime/host";
import type { WorkflowStore } from "@plancommit/store/workflows";
import type { Operator } from "@plancommit/workflow/operator";
import type { Workflows } from "@plancommit/workflow/workflow";
import type { Caller } from "./access/rights.ts";
import type { Dispatch } from "./dispatch.ts";
import type { Submit } from "./submit.ts";
import type { Watcher } from "./watcher.ts";

/** What the handlers and the ways in share. */
export interface Gateway {
  readonly host: Host;
  readonly operator: Operator;
  readonly workflows: Workflows;
  readonly versions: WorkflowStore;
  readonly submit: Submit;
  readonly watcher: Watcher;
}

export interface Call {
  readonly caller: Caller;
  readonly via: "http" | "grpc";
  /** Aborts when the client leaves. */
  readonly signal: AbortSignal;
}

/** A handler's caller has the operation's role, and its request fits the schema. It throws a fault to refuse. */
export type Handlers<Names extends OperationName = OperationName> = {
  readonly [N in Names]: (
    request: CheckedRequestOf<N>,
    call: Call,
  ) => Promise<N extends StreamName ? AsyncIterable<ResponseOf<N>> : ResponseOf<N>>;
};

export interface Listener {
  readonly address: string;
  readonly port: number;
  readonly tls: { readonly cert: Buffer; readonly key: Buffer } | undefined;
  readonly dispatch: Dispatch;
}
