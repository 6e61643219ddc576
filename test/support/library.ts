// A program of a user's, which knows the library only as the package "rolechain".
import { execFile } from "node:child_process";
import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { expect } from "vitest";
import { cleanEnvironment, tempFolder } from "./cli.ts";
import { modelServer } from "./runs.ts";

const inRepository = (path: string): string => fileURLToPath(new URL(`../../${path}`, import.meta.url));
const PAGE = readFileSync(inRepository("docs/library.md"), "utf8");

export const PAGE_PROMPT = /^```text\n(.*?)^```/ms.exec(PAGE)?.[1] ?? "";
export const PAGE_EXAMPLES = [...PAGE.matchAll(/^```js\n(.*?)^```/gms)].map(([, code]) => code as string);

/** A folder with a copy of the built package, out of reach of our own `node_modules`. */
export function consumer(): string {
  const folder = tempFolder();
  for (const name of ["package.json", "dist"])
    cpSync(inRepository(name), join(folder, "node_modules/rolechain", name), { recursive: true });
  return folder;
}

export function runProgram(cwd: string, code: string, env = {}): Promise<{ stdout: string; stderr: string }> {
  writeFileSync(join(cwd, "program.mjs"), code);
  return promisify(execFile)(process.execPath, ["program.mjs"], { cwd, env: cleanEnvironment(env) });
}

/** An example's comments are what it prints. */
export async function expectExampleToWork(folder: string, code: string): Promise<void> {
  const model = await modelServer();
  model.script({ fields: { Damage: "two plates", Refund: 60 } }, "We will refund $60.");
  writeFileSync(join(folder, "refund.roles.md"), PAGE_PROMPT);
  const stdout = [...code.matchAll(/\/\/ (.*\n)/g)].map(([, line]) => line).join("");
  expect(await runProgram(folder, code, model.env)).toEqual({ stdout, stderr: "" });
}

const WRONG_CALLS = `import { run } from "rolechain";
// @ts-expect-error
await run("a.roles.md", { provider: "other" });
// @ts-expect-error
await run("a.roles.md", { onGate: () => ({ kind: "answer" }) });
// @ts-expect-error
await run("a.roles.md", { onEvent: (_, state) => state.plan.language.toFixed() });
`;

/** The page's examples compile and wrong calls do not, with no types but the package's own. */
export async function expectTypesToHold(folder: string): Promise<void> {
  const sources = [...PAGE_EXAMPLES, WRONG_CALLS];
  for (const [index, code] of sources.entries()) writeFileSync(join(folder, `example-${index}.mts`), code);
  const compilerOptions = { strict: true, module: "nodenext", target: "es2022", types: [], noEmit: true };
  writeFileSync(join(folder, "tsconfig.json"), JSON.stringify({ compilerOptions, include: ["*.mts"] }));
  const tsc = [inRepository("node_modules/typescript/bin/tsc"), "-p", folder];
  const result = await promisify(execFile)(process.execPath, tsc, { env: cleanEnvironment() }).catch((error) => error);
  expect([result.code, result.stdout]).toEqual([undefined, ""]);
}
