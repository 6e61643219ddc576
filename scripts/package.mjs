// Makes rolechain.vsix, less the library's types and the command's quick scripts, which repeat what the modules hold.
import { renameSync } from "node:fs";
import { createVSIX } from "@vscode/vsce";

const LEFT_OUT = ["offline", "types"];

for (const name of LEFT_OUT) renameSync(`dist/${name}`, `dist/cache/${name}`);
try {
  await createVSIX({
    packagePath: "rolechain.vsix",
    dependencies: false,
    allowMissingRepository: true,
    allowUnusedFilesPattern: true,
    rewriteRelativeLinks: false,
  });
} finally {
  for (const name of LEFT_OUT) renameSync(`dist/cache/${name}`, `dist/${name}`);
}
