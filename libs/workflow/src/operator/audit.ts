import { z } from "zod";

export const AuditSection = z.strictObject({}).prefault({});
