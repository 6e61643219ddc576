// `npm run bench -- [FOLDER] [--only lint|server|engine|tables|temporal|hostile|package]`. It reports, and fails only when it cannot measure.
import { execSync } from "node:child_process";
import { mkdtempSync, rmSync, statSync } from "node:fs";
import { availableParallelism, cpus, loadavg, tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { parseArgs } from "node:util";
import { engineRows } from "./engine.ts";
import { hostileRows } from "./hostile.ts";
import { lintRows } from "./lint.ts";
import { atMost, type Row } from "./measure.ts";
import { serverRows } from "./server.ts";
import { tableRows } from "./tables.ts";
import { temporalRows } from "./temporal.ts";

async function* packageRows(): AsyncGenerator<Row> {
  execSync("npm run -s package", { stdio: ["ignore", "ignore", "inherit"] });
  yield atMost(".vsix", statSync("rolechain.vsix").size / 1e6, 4, "MB");
}

const { values, positionals } = parseArgs({ allowPositionals: true, options: { only: { type: "string" } } });
// npm has moved to the project's root by now.
const folder = positionals[0] && resolve(process.env.INIT_CWD ?? ".", positionals[0]);
const parts = {
  lint: lintRows,
  server: serverRows,
  engine: engineRows,
  tables: tableRows,
  temporal: temporalRows,
  hostile: hostileRows,
  package: packageRows,
};
const chosen = Object.entries(parts).filter(([name]) => name === (values.only ?? name));
if (chosen.length === 0) throw new Error(`--only takes one of: ${Object.keys(parts).join(", ")}.`);

console.log(
  `Node ${process.version}, ${availableParallelism()} × ${cpus()[0]?.model}, load ${loadavg()[0].toFixed(1)}.`,
);
console.log(`Files: ${folder ?? "generated"}. Times are CPU time, and medians, unless they say otherwise.\n`);
console.log("| work | measured | guard-rail, at most | holds |\n| --- | --- | --- | --- |");
const scratch = mkdtempSync(join(tmpdir(), "rolechain-bench-"));
try {
  for (const [, rows] of chosen) {
    for await (const { work, measured, target, holds } of rows(scratch, folder)) {
      console.log(`| ${work} | ${measured} | ${target ?? ""} | ${target ? (holds ? "yes" : "**no**") : ""} |`);
    }
  }
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
