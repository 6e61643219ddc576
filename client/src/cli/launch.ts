#!/usr/bin/env node
// Loading modules and compiling them takes several times as long as linting a file. So the compiler's commands are one
// script, whose bytecode is kept from one start to the next. The other commands are ordinary modules.
import { mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { setFlagsFromString } from "node:v8";
import { Script } from "node:vm";

const COMPILER_COMMANDS = ["lint", "plan", "lsp"];
const SCRIPT = join(__dirname, "compiler.js");
/** Beside the code, so that it goes with an upgrade, and nobody can write it who could not write the code. */
const BYTECODE = join(__dirname, "cache", `${process.versions.v8}.bin`);

function runCompiler(): void {
  const cachedData = attempt(() => readFileSync(BYTECODE));
  const script = new Script(readFileSync(SCRIPT, "utf8"), { filename: SCRIPT, cachedData });
  // At the end, because V8 compiles a function only when it is first called.
  if (!cachedData || script.cachedDataRejected) process.on("exit", () => keepBytecode(script));
  script.runInThisContext()(require, SCRIPT);
  // Inlining costs the optimiser more than it saves in a run of seconds. Set late: a flag voids Node's own bytecode.
  setFlagsFromString("--no-turbo-inlining");
}

/** Where the folder is read-only, every start compiles afresh. */
function keepBytecode(script: Script): void {
  const draft = `${BYTECODE}.${process.pid}`;
  attempt(() => {
    mkdirSync(dirname(BYTECODE), { recursive: true });
    // V8 takes back only what was made under the flags that it starts with.
    setFlagsFromString("--turbo-inlining");
    writeFileSync(draft, script.createCachedData());
    renameSync(draft, BYTECODE);
  });
  attempt(() => rmSync(draft, { force: true }));
}

function attempt<Result>(action: () => Result): Result | undefined {
  try {
    return action();
  } catch {
    return undefined;
  }
}

if (COMPILER_COMMANDS.includes(process.argv[2] ?? "")) runCompiler();
else import("./main.ts");
