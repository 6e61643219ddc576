#!/usr/bin/env node
// Loading modules and compiling them takes several times as long as linting a file. So a command that needs no
// model is one script, whose bytecode is kept from one start to the next. The others are ordinary modules.
import { accessSync, constants, existsSync, mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { Script } from "node:vm";
import { EXIT } from "./exit.ts";
import { compileLightly } from "./jit.ts";

const OFFLINE_COMMANDS = ["lint", "plan", "lsp", "check"];
const COMMAND = process.argv[2] ?? "";
const SCRIPT = join(__dirname, "offline", `${COMMAND === "plan" ? "lint" : COMMAND}.js`);
/** Beside the code, so that it goes with an upgrade, and nobody can write it who could not write the code. */
const BYTECODE = join(__dirname, "cache", `${COMMAND}-${process.versions.v8}.bin`);

function runOffline(): void {
  const cachedData = attempt(() => readFileSync(BYTECODE));
  // The build leaves only ASCII in it, so there is nothing to decode.
  const script = new Script(readFileSync(SCRIPT, "latin1"), { filename: SCRIPT, cachedData });
  if ((!cachedData || script.cachedDataRejected) && canKeepBytecode())
    process.on("exit", (code) => didWork(code) && keepBytecode(script));
  script.runInThisContext()(require, SCRIPT);
}

/** A run that only showed its help or refused its arguments has compiled too little to be worth keeping. */
function didWork(exitCode: number): boolean {
  return exitCode !== EXIT.usage && !process.argv.some((argument) => argument === "-h" || argument === "--help");
}

/** In a read-only installation, every start compiles afresh. */
function canKeepBytecode(): boolean {
  try {
    mkdirSync(dirname(BYTECODE), { recursive: true });
    accessSync(dirname(BYTECODE), constants.W_OK);
    return true;
  } catch {
    return false;
  }
}

/** At the end of a run, because V8 compiles a function only when it is first called. */
function keepBytecode(script: Script): void {
  const draft = `${BYTECODE}.${process.pid}`;
  attempt(() => {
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

if (OFFLINE_COMMANDS.includes(COMMAND) || COMMAND === "run") compileLightly(COMMAND);
// The extension is packaged without the scripts.
if (OFFLINE_COMMANDS.includes(COMMAND) && existsSync(SCRIPT)) runOffline();
else import("./main.ts");
