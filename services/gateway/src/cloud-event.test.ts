import { LimitsSection } from "@plancommit/workflow/operator/limits";
import { expect, test } from "vitest";
import { readEvent, submissionIn } from "./cloud-event.ts";

const limits = LimitsSection.parse({});
const data = { workflow: "support", input: {} };
const event = { specversion: "1.0", type: "ticket", source: "#shop", id: "1", data };
const data_base64 = Buffer.from(JSON.stringify(data)).toString("base64");

test.each([
  { time: "2018-04-05t18:31:00.000000000+01:00", subject: null },
  { count: 10, flag: true, datacontenttype: "application/json; charset=utf-8" },
  { data: null, data_base64 },
])("takes an event with %j", (changes) => {
  expect(submissionIn({ ...event, ...changes }, limits)).toEqual({ ...data, origin: { source: "#shop", id: "1" } });
});

test.each([
  [{ id: "" }, "event.id"],
  [{ time: "2018-04-05T18:31Z" }, "event.time"],
  [{ datacontenttype: "json" }, "media type"],
  [{ Tenant: "a" }, "lower-case"],
  [{ share: 1.5 }, "event.share"],
  [{ data_base64 }, "exclude each other"],
  [{ data: "text" }, "event.data"],
])("refuses an event with %j", (changes, cause) => {
  expect(() => submissionIn({ ...event, ...changes }, limits)).toThrow(cause);
});

test("refuses a batch", () => {
  expect(() => readEvent({ "content-type": "application/cloudevents-batch+json" }, Buffer.from("[]"), limits)).toThrow(
    "one event",
  );
});
