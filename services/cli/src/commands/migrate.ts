import { migrate } from "@plancommit/store/migrate";
import { readDatabaseUrl } from "../server-settings.ts";

export async function run(): Promise<void> {
  await migrate(readDatabaseUrl(process.env));
}
