import { writeFile } from "node:fs/promises";
import { generatedFiles } from "./files.ts";

for (const [path, content] of Object.entries(generatedFiles())) await writeFile(path, content);
