#!/usr/bin/env node
// Loading modules and compiling them takes several times as long as linting a file. So the commands that need no
// model are one script, whose bytecode is kept from one start to the next. The others are ordinary modules.
import { accessSync, constants, existsSync, mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { setFlagsFromString } from "node:v8";
import { Script } from "node:vm";

const OFFLINE_COMMANDS = ["lint", "plan", "lsp", "check"];
const COMMAND = process.argv[2] ?? "";
const SCRIPT = join(__dirname, "offline.js");
/** Beside the code, so that it goes with an upgrade, and nobody can write it who could not write the code. */
const BYTECODE = join(__dirname, "cache", `${COMMAND}-${process.versions.v8}.bin`);

const FLAGS = [
  // In a run of seconds, inlining costs the optimiser more than it saves.
  "--no-turbo-inlining",
  // Left alone, V8 lets garbage grow to four times the live data.
  "--heap-growing-percent=30",
  // Else each expression is compiled twice, and one with a class of all letters takes half a millisecond.
  "--no-regexp-tier-up",
  // Node 20 starts to optimise within the first file, and shares tiny collections between threads that only wait for
  // each other. Later versions lack the first flag, and a change of the collector's ways is safe only where tested.
  ...(process.versions.v8.startsWith("11.") ? ["--interrupt-budget=800000", "--no-parallel-scavenge"] : []),
];

function runOffline(): void {
  const cachedData = attempt(() => readFileSync(BYTECODE));
  // The bundler writes ASCII alone, so there is nothing to decode.
  const script = new Script(readFileSync(SCRIPT, "latin1"), { filename: SCRIPT, cachedData });
  script.runInThisContext()(require, SCRIPT);
  // V8 takes back only bytecode that was made under the flags it starts with. So a run that makes ours sets no flag,
  // and any other sets them late, once Node's own modules are loaded.
  if ((!cachedData || script.cachedDataRejected) && canKeepBytecode()) process.on("exit", () => keepBytecode(script));
  // Electron may have frozen the flags, and would then crash.
  else if (!process.versions.electron) for (const flag of FLAGS) setFlagsFromString(flag);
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

// The extension is packaged without the script.
if (OFFLINE_COMMANDS.includes(COMMAND) && existsSync(SCRIPT)) runOffline();
else import("./main.ts");
