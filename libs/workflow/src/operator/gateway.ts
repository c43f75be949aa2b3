import { z } from "zod";

export const GatewaySection = z.strictObject({}).prefault({});
