// Writes the files that are made from the rules. A test fails when they are stale.
import { execSync } from "node:child_process";
import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";

const SCHEMA = "server/schemas/config.schema.json";
const BUNDLE = "dist/rule-reference.cjs";

process.chdir(fileURLToPath(new URL("..", import.meta.url)));
// Node 20 does not run TypeScript.
await build({
  entryPoints: ["scripts/rule-reference.ts"],
  outfile: BUNDLE,
  bundle: true,
  platform: "node",
  mainFields: ["module", "main"],
});
const { ruleReference, ruleProperties } = createRequire(import.meta.url)(`../${BUNDLE}`);
rmSync(BUNDLE);

writeFileSync("docs/rules.md", ruleReference());
const schema = JSON.parse(readFileSync(SCHEMA, "utf8"));
schema.definitions.rules.properties = ruleProperties();
writeFileSync(SCHEMA, JSON.stringify(schema, null, 2));
execSync(`npx biome format --write ${SCHEMA}`, { stdio: "inherit" });
