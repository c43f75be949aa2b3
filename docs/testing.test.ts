// Runs the example of testing.md, which declares a test of its own.
import { readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { freshFolder } from "../libs/testkit/src/servers.ts";

const page = await readFile(join(import.meta.dirname, "testing.md"), "utf8");
const example = join(await freshFolder(), "example.ts");
await writeFile(example, /```ts\n(.*?)```/s.exec(page)[1]);
await import(example);
