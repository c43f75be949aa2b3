import type { Phase } from "@plancommit/task";
import type { EndpointSettings, ModelSettings } from "@plancommit/workflow/operator/models";
import { withoutSecrets } from "@plancommit/workflow/without-secrets";
import { Breaker } from "./breaker.ts";
import type { Complete } from "./completion.ts";
import type { ModelRequest } from "./models.ts";
import { type Profile, profileOf } from "./profiles.ts";
import { RecentTimes } from "./recent-times.ts";
import { createParameters } from "./request.ts";
import type { Limits, Watch } from "./watch.ts";

/** One server of a model, with what this process has learned of it. */
export class Endpoint {
  readonly index: number;
  readonly profile: Profile;
  readonly breaker: Breaker;
  readonly headers: Readonly<Record<string, string>>;
  readonly parameters: (request: ModelRequest) => string;
  /** Calls under way. */
  active = 0;
  readonly #settings: ModelSettings;
  readonly #address: EndpointSettings;
  readonly #recent = new Map<Phase, { readonly total: RecentTimes; readonly firstToken: RecentTimes }>();
  #complete: Promise<Complete> | undefined;

  constructor(settings: ModelSettings, address: EndpointSettings, index: number, onBreaker: (open: boolean) => void) {
    this.#settings = settings;
    this.#address = address;
    this.index = index;
    this.profile = profileOf(settings, address.baseUrl);
    this.breaker = new Breaker(onBreaker);
    this.parameters = createParameters(settings, this.profile);
    const { keyHeader } = this.profile;
    this.headers = {
      "content-type": "application/json",
      "user-agent": "plancommit",
      ...(address.apiKey && {
        [keyHeader]: keyHeader === "authorization" ? `Bearer ${address.apiKey}` : address.apiKey,
      }),
      ...Object.fromEntries(Object.entries(settings.headers).map(([name, value]) => [name.toLowerCase(), value])),
    };
  }

  /** The `openai` package is loaded by the first call, since many processes make none. */
  connection(): Promise<Complete> {
    this.#complete ??= import("./completion.ts").then(({ connect }) => connect(this.#address.baseUrl));
    return this.#complete;
  }

  limits(phase: Phase, replyBytes: number): Limits {
    const { timeout, first_token_timeout: firstToken, adaptive_timeout: factor } = this.#settings;
    const recent = this.#recent.get(phase);
    if (!factor || !recent) return { totalMs: timeout, firstTokenMs: firstToken, replyBytes };
    const firstTokenMs = firstToken && recent.firstToken.timeoutMs(factor, firstToken);
    return { totalMs: recent.total.timeoutMs(factor, timeout), firstTokenMs, replyBytes };
  }

  timed(phase: Phase, { firstTokenMs }: Watch, durationMs: number): void {
    if (!this.#settings.adaptive_timeout) return;
    const recent = this.#recent.get(phase) ?? { total: new RecentTimes(), firstToken: new RecentTimes() };
    this.#recent.set(phase, recent);
    recent.total.add(durationMs);
    recent.firstToken.add(firstTokenMs ?? durationMs);
  }

  /** A provider's words may quote the request's headers. */
  redact(text: string): string {
    const { apiKey, baseUrl } = this.#address;
    const values = [apiKey ?? "", ...Object.values(this.#settings.headers), ...new URL(baseUrl).searchParams.values()];
    const secrets = values.flatMap((value) => value.split(" ")).filter(({ length }) => length >= 4);
    return withoutSecrets(text, secrets, "[redacted]");
  }
}
