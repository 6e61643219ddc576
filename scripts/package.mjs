// Makes rolechain.vsix from a copy of the package, with a page of its own in place of the README.
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { createVSIX, listFiles, PackageManager } from "@vscode/vsce";

/** The library, and the command's quick scripts, which repeat what the chunks hold. */
const LEFT_OUT = /^dist\/(?:offline\/|types\/|index\.mjs)/;
/** An extension's page cannot lead to a file, and vsce refuses one that tries. */
const FILE_LINK = /\[([^\]]*)\]\((?!https:|#)[^)]*\)/g;

const copy = mkdtempSync(join(tmpdir(), "rolechain-package-"));
try {
  const files = await listFiles({ packageManager: PackageManager.None });
  for (const file of files) if (!LEFT_OUT.test(file)) cpSync(file, join(copy, file));
  for (const page of files.filter((file) => file.startsWith("docs/")))
    for (const [picture] of readFileSync(page, "utf8").matchAll(/(?<=\]\()pictures\/[^)]+/g))
      cpSync(`docs/${picture}`, join(copy, "docs", picture));
  // vsce takes only what `files` lists, and the npm package goes without the pictures.
  const manifest = JSON.parse(readFileSync("package.json", "utf8"));
  manifest.files.push("docs/pictures");
  writeFileSync(join(copy, "package.json"), JSON.stringify(manifest, null, 2));
  cpSync("client/marketplace.md", join(copy, "README.md"));
  writeFileSync(join(copy, "CHANGELOG.md"), readFileSync("CHANGELOG.md", "utf8").replace(FILE_LINK, "$1"));
  await createVSIX({
    cwd: copy,
    packagePath: resolve("rolechain.vsix"),
    dependencies: false,
    allowMissingRepository: true,
    allowUnusedFilesPattern: true,
  });
} finally {
  rmSync(copy, { recursive: true, force: true });
}
