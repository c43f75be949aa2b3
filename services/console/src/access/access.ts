import type { Client } from "@plancommit/api/client";
import type { Role } from "@plancommit/api/operation";
import type { Caller } from "@plancommit/api/operations/access";
import { createContext, useContext } from "react";

export interface Access {
  readonly client: Client;
  readonly caller: Caller;
}

export const AccessContext = createContext<Access | undefined>(undefined);

export function useAccess(): Access {
  const access = useContext(AccessContext);
  if (!access) throw new Error("This component belongs inside a Gate.");
  return access;
}

/** It only decides what to offer. The gateway checks every call. */
export function hasRole({ roles }: Caller, ...wanted: readonly Role[]): boolean {
  return roles.some((role) => role === "admin" || wanted.includes(role));
}
