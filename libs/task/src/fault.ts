/** Each code with its HTTP status. Codes are public and never renamed; messages may change. */
const STATUS = {
  request_malformed: 400,
  unauthenticated: 401,
  forbidden: 403,
  own_task: 403,
  not_found: 404,
  task_not_found: 404,
  workflow_not_found: 404,
  review_not_found: 404,
  session_not_found: 404,
  conflict: 409,
  review_decided: 409,
  review_claimed: 409,
  digest_stale: 409,
  already_voted: 409,
  not_waiting: 409,
  too_late: 409,
  deploy_stopped: 409,
  too_large: 413,
  media_type_unsupported: 415,
  request_invalid: 422,
  input_invalid: 422,
  plan_invalid: 422,
  workflow_invalid: 422,
  idempotency_key_reused: 422,
  too_deep: 422,
  backlog_full: 429,
  config_invalid: 500,
  expression_failed: 500,
  template_failed: 500,
  internal: 500,
  database_unavailable: 503,
  bus_unavailable: 503,
  gateway_unavailable: 503,
  event_too_new: 503,
  shutting_down: 503,
  erasure_pending: 503,
} as const;

export type FaultCode = keyof typeof STATUS;

/** An operating failure or a refused request. Its message never holds a prompt or a secret. */
export class Fault extends Error {
  override readonly name = "Fault";
  readonly code: FaultCode;
  readonly status: number;
  /** The same request may succeed later, so this is never counted against a task. */
  readonly retryable: boolean;

  constructor(code: FaultCode, message: string, options?: ErrorOptions) {
    super(message, options);
    this.code = code;
    this.status = STATUS[code];
    this.retryable = this.status === 503 || this.status === 429;
  }
}

export function messageOfError(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
