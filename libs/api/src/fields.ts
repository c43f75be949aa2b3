import { isJsonObject, type Json, type JsonObject } from "@plancommit/task";
import { z } from "zod";

// Requests are read with `parseJson`, so there is nothing inside these left to check.
export const json = z.custom<Json>((value) => value !== undefined, "expected a value");
export const jsonObject = z.custom<JsonObject>(isJsonObject, "expected an object").meta({ type: "object" });

export const text = z.string();
export const time = z.iso.datetime();
export const position = z.int().min(0).meta({ format: "int64" });

/** Text that names something. It must survive a header, a log line and a Postgres column unchanged. */
export const label = (maxLength = 256) =>
  z
    .string()
    .min(1)
    .max(maxLength)
    .regex(/^[^\p{Cc}\p{Cs}]*$/u, "must hold no control character and no lone surrogate");

/** A caller's name is one token of a NATS subject. */
export const CALLER_NAME = /^[\w-]{1,64}$/;

export const comment = z.string().max(4000).optional().describe("Kept in the lineage. The submitter never sees it.");

export const page = {
  cursor: label().optional().describe("The `next` of the page before."),
  limit: z.int().min(1).max(200).default(50),
};

export const next = text.nullable().describe("The cursor of the following page, if there is one.");
