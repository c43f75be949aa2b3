import { create, fromBinary, toBinary } from "@bufbuild/protobuf";
import type { MethodDefinition } from "@grpc/grpc-js";
import { type CallRequest, type CallResponse, ToolService } from "@plancommit/api/gen/plancommit/v1/tool_pb";

export type ToolCall = Pick<CallRequest, "tool" | "argsJson" | "idempotencyKey">;
export type ToolAnswer = Pick<CallResponse, "resultJson">;

const { name, input, output } = ToolService.method.call;

/** `ToolService.Call`, for both the executor and `serveTools`. */
export const CALL: MethodDefinition<ToolCall, ToolAnswer> = {
  path: `/${ToolService.typeName}/${name}`,
  requestStream: false,
  responseStream: false,
  requestSerialize: (call) => Buffer.from(toBinary(input, create(input, call))),
  requestDeserialize: (bytes) => fromBinary(input, bytes),
  responseSerialize: (answer) => Buffer.from(toBinary(output, create(output, answer))),
  responseDeserialize: (bytes) => fromBinary(output, bytes),
};
