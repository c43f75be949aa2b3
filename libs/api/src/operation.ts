import type { z } from "zod";

export const ROLES = ["submitter", "reviewer", "analyst", "admin"] as const;
export type Role = (typeof ROLES)[number];

/** Where HTTP carries a request. Fields named nowhere go in the body of a POST, and in the query otherwise. */
export interface Route {
  readonly method: "GET" | "POST" | "DELETE";
  /** Under `/v1`. `{name}` stands for that field. */
  readonly path: string;
  readonly query?: readonly string[];
  /** Each field's header. */
  readonly headers?: Readonly<Record<string, string>>;
  /** The answer is a stream of responses. It resumes when the last one's `position` field is given as `after`. */
  readonly stream?: { readonly position?: string };
}

/** One thing that callers can do, alike over HTTP and gRPC. */
export interface Operation extends Route {
  readonly summary: string;
  /** Who may call it, besides an admin. */
  readonly roles: readonly Role[];
  /** It acts on every workflow, so a caller who is limited to some cannot use it. */
  readonly global?: true;
  readonly request: z.ZodObject;
  readonly response: z.ZodObject;
}

export type Operations = Readonly<Record<string, Operation>>;
