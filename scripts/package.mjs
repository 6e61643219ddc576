// Makes rolechain.vsix. The command's quick scripts repeat what the modules hold, so the extension goes without them.
import { renameSync } from "node:fs";
import { createVSIX } from "@vscode/vsce";

const [SCRIPTS, ASIDE] = ["dist/offline", "dist/cache/offline"];

renameSync(SCRIPTS, ASIDE);
try {
  await createVSIX({
    packagePath: "rolechain.vsix",
    dependencies: false,
    allowMissingRepository: true,
    allowUnusedFilesPattern: true,
    rewriteRelativeLinks: false,
  });
} finally {
  renameSync(ASIDE, SCRIPTS);
}
