import type { Operation, Role } from "@plancommit/api/operation";
import { Fault } from "@plancommit/task";

export interface Caller {
  readonly name: string;
  readonly roles: readonly Role[];
  /** Absent allows all, here and in `workflows`. */
  readonly queues?: readonly string[] | undefined;
  readonly workflows?: readonly string[] | undefined;
  readonly expiresAt?: number | undefined;
}

export function checkRole(caller: Caller, { roles, global }: Operation): void {
  if (!roles.some((role) => has(caller, role)) && !has(caller, "admin")) {
    throw new Fault("forbidden", `This needs the role ${[...roles, "admin"].join(" or ")}.`);
  }
  if (global) checkUnlimited(caller);
}

/** An admin has every role. */
export function has({ roles }: Caller, role: Role): boolean {
  return roles.includes(role) || roles.includes("admin");
}

export function mayUseWorkflow({ workflows }: Caller, workflow: string): boolean {
  return workflows?.includes(workflow) ?? true;
}

export function mayUseQueue({ queues }: Pick<Caller, "queues">, queue: string): boolean {
  return queues?.includes(queue) ?? true;
}

export function checkWorkflowRight(caller: Caller, workflow: string): void {
  if (!mayUseWorkflow(caller, workflow)) throw new Fault("forbidden", `The token is not for the workflow ${workflow}.`);
}

export function checkQueueRight(caller: Caller, queue: string): void {
  if (!mayUseQueue(caller, queue)) throw new Fault("forbidden", `The token is not for the queue ${queue}.`);
}

export function checkUnlimited({ workflows, queues }: Caller): void {
  if (workflows || queues) throw new Fault("forbidden", "This needs a token that is for every workflow and queue.");
}

/** Only an admin may act for another submitter. */
export function checkActsFor(caller: Caller, submitter: string): void {
  if (submitter !== caller.name && !has(caller, "admin")) {
    throw new Fault("forbidden", "Only the submitter or an admin may do this.");
  }
}
