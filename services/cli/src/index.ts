export {
  ApiError,
  type CallOptions,
  type Client,
  type ClientOptions,
  createClient,
  type QueueFront,
} from "@plancommit/api/client";
export type { OperationName, RequestOf, ResponseOf } from "@plancommit/api/operations";
export type { Review } from "@plancommit/api/review";
export type { Action, Plan, ReplyPart, Status, Task, TaskEvent, TaskSummary } from "@plancommit/api/task";
export { type ParsedReply, parseReply } from "@plancommit/reply/parse-reply";
export { ExactNumber, type Json, type JsonObject, parseJson, stringifyJson } from "@plancommit/task/json";
