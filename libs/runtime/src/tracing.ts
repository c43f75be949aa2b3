import { ROOT_CONTEXT, SpanKind, SpanStatusCode, trace } from "@opentelemetry/api";
import { randomHex } from "@plancommit/store/random";
import type { CallSpan, Service, SpanAttributes } from "@plancommit/task";

export interface Tracing {
  /** Starts a span under a W3C `traceparent`, or a new trace if that is absent or malformed. */
  start(
    service: Service,
    name: string,
    kind: keyof typeof KINDS,
    parent: string | undefined,
    attributes?: SpanAttributes,
  ): Span;
  stop(): Promise<void>;
}

export interface Span extends CallSpan {
  readonly spanId: string;
  end(): void;
}

const KINDS = { server: SpanKind.SERVER, consumer: SpanKind.CONSUMER, client: SpanKind.CLIENT } as const;
const TRACEPARENT = /^(?!ff)[\da-f]{2}-(?!0{32})([\da-f]{32})-(?!0{16})([\da-f]{16})-([\da-f]{2})(?:$|-)/;

/** Spans are recorded only where `OTEL_*` says to export them. Ids are made either way, for events, logs and tools. */
export async function startTracing(env: NodeJS.ProcessEnv, services: readonly Service[]): Promise<Tracing> {
  const exports = (signal: string) =>
    Boolean(
      env.OTEL_EXPORTER_OTLP_ENDPOINT || env[`OTEL_EXPORTER_OTLP_${signal}_ENDPOINT`] || env[`OTEL_${signal}_EXPORTER`],
    );
  // Only the audit service has metrics, and another exporter would take its port.
  const hasMetrics = exports("METRICS") && services.includes("audit");
  if (env.OTEL_SDK_DISABLED === "true" || !(exports("TRACES") || hasMetrics)) return UNRECORDED;
  const { NodeSDK } = await import("@opentelemetry/sdk-node");
  const sdk = new NodeSDK({
    serviceName: env.OTEL_SERVICE_NAME ?? (services.length === 1 ? `plancommit-${services[0]}` : "plancommit"),
    logRecordProcessors: [],
    // The SDK would otherwise send whichever signal is not configured to a default address.
    ...(!exports("TRACES") && { spanProcessors: [] }),
    ...(!hasMetrics && { metricReaders: [] }),
  });
  sdk.start();
  return {
    start: exports("TRACES") && env.OTEL_TRACES_EXPORTER !== "none" ? startRecorded : UNRECORDED.start,
    stop: () => sdk.shutdown(),
  };
}

/** The same trace, under another of its spans. */
export function underSpan(traceparent: string, spanId: string | undefined): string {
  return spanId === undefined ? traceparent : `${traceparent.slice(0, 36)}${spanId}${traceparent.slice(52)}`;
}

export const UNRECORDED: Tracing = {
  start: (_service, _name, _kind, parent) => new UnrecordedSpan(parent),
  async stop() {},
};

/** Most spans give only their id to an event, so the header is put together when it is asked for. */
class UnrecordedSpan implements Span {
  readonly spanId = randomHex(8);
  readonly #parent: string | undefined;
  #traceparent: string | undefined;

  constructor(parent: string | undefined) {
    this.#parent = parent;
  }

  get traceparent(): string {
    if (this.#traceparent) return this.#traceparent;
    const [, traceId = randomHex(16), , flags = "01"] = TRACEPARENT.exec(this.#parent ?? "") ?? [];
    this.#traceparent = `00-${traceId}-${this.spanId}-${flags}`;
    return this.#traceparent;
  }

  describe(): void {}
  end(): void {}
}

const startRecorded: Tracing["start"] = (service, name, kind, parent, attributes) => {
  const [, traceId, spanId, flags = ""] = TRACEPARENT.exec(parent ?? "") ?? [];
  const remote = traceId && spanId && { traceId, spanId, traceFlags: Number.parseInt(flags, 16), isRemote: true };
  const context = remote ? trace.setSpanContext(ROOT_CONTEXT, remote) : ROOT_CONTEXT;
  const options = { kind: KINDS[kind], attributes: { "plancommit.service": service, ...attributes } };
  const span = trace.getTracer("plancommit").startSpan(name, options, context);
  const own = span.spanContext();
  return {
    spanId: own.spanId,
    traceparent: `00-${own.traceId}-${own.spanId}-0${own.traceFlags & 1}`,
    describe(found) {
      span.setAttributes(found);
      if (found["error.type"] !== undefined) span.setStatus({ code: SpanStatusCode.ERROR });
    },
    end: () => span.end(),
  };
};
