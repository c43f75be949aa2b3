import type { Problem, SourceProblem } from "../problem.ts";

/** Every failure of a call, but for an abort. `status` is 0 when no answer came. */
export class ApiError extends Error {
  override readonly name = "ApiError";
  readonly code: string;
  readonly status: number;
  /** The mistakes in a workflow that was not deployed. */
  readonly problems: readonly SourceProblem[];
  readonly retryable: boolean;
  readonly retryAfterMs: number;

  constructor(problem: Omit<Problem, "title">, options?: ErrorOptions & { readonly retryAfterMs?: number }) {
    super(problem.detail, options);
    this.code = problem.code;
    this.status = problem.status;
    this.problems = problem.problems ?? [];
    this.retryable = [0, 429, 502, 503, 504].includes(problem.status);
    this.retryAfterMs = options?.retryAfterMs ?? 0;
  }
}
