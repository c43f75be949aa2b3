import type { z } from "zod";
import { Announced, Refused, Submitted } from "../public-events.ts";
import { createComponents } from "./json-schema.ts";

export function asyncApi(version: string): object {
  const { convert, named } = createComponents();
  const channel = (name: string, address: string, payload: z.ZodType) => ({
    [name]: {
      address,
      parameters: Object.fromEntries([...address.matchAll(/\{(\w+)\}/g)].map(([, parameter]) => [parameter, {}])),
      messages: { event: { payload: convert(payload) } },
    },
  });
  const operation = (action: string, name: string) => ({ action, channel: { $ref: `#/channels/${name}` } });
  return {
    asyncapi: "3.0.0",
    info: { title: "PlanCommit", version, description: "The public NATS subjects. Every message is a CloudEvent." },
    defaultContentType: "application/cloudevents+json",
    channels: {
      ...channel("submissions", "plancommit.tasks.submit.{submitter}", Submitted),
      ...channel("announcements", "plancommit.events.{status}.{workflow}.{submitter}", Announced),
      ...channel("refusals", "plancommit.events.refused.{workflow}.{submitter}", Refused),
    },
    operations: {
      accept: operation("receive", "submissions"),
      announce: operation("send", "announcements"),
      refuse: operation("send", "refusals"),
    },
    components: { schemas: named },
  };
}
