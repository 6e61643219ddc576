// Makes rolechain.vsix. The command's quick script repeats what the modules hold, so the extension goes without it.
import { renameSync } from "node:fs";
import { createVSIX } from "@vscode/vsce";

const [SCRIPT, ASIDE] = ["dist/offline.js", "dist/cache/offline.js"];

renameSync(SCRIPT, ASIDE);
try {
  await createVSIX({
    packagePath: "rolechain.vsix",
    dependencies: false,
    allowMissingRepository: true,
    rewriteRelativeLinks: false,
  });
} finally {
  renameSync(ASIDE, SCRIPT);
}
