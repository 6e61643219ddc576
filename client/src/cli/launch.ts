#!/usr/bin/env node
// Loading modules and compiling them takes several times as long as linting a file. So the commands that need no
// model are one script, whose bytecode is kept from one start to the next. The others are ordinary modules.
import { mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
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
  { tuned: "--no-turbo-inlining", usual: "--turbo-inlining" },
  // Left alone, V8 lets garbage grow to four times the live data.
  { tuned: "--heap-growing-percent=30", usual: "--heap-growing-percent=0" },
];

function runOffline(): void {
  const cachedData = attempt(() => readFileSync(BYTECODE));
  const script = new Script(readFileSync(SCRIPT, "utf8"), { filename: SCRIPT, cachedData });
  // At the end, because V8 compiles a function only when it is first called.
  if (!cachedData || script.cachedDataRejected) process.on("exit", () => keepBytecode(script));
  script.runInThisContext()(require, SCRIPT);
  // Only now: Node's own modules come as bytecode too, and a changed flag voids it.
  setFlags("tuned");
}

function setFlags(choice: "tuned" | "usual"): void {
  // Electron may have frozen the flags, and would then crash.
  if (!process.versions.electron) for (const flag of FLAGS) setFlagsFromString(flag[choice]);
}

/** Where the folder is read-only, every start compiles afresh. */
function keepBytecode(script: Script): void {
  const draft = `${BYTECODE}.${process.pid}`;
  attempt(() => {
    mkdirSync(dirname(BYTECODE), { recursive: true });
    // V8 takes back only what was made under the flags that it starts with.
    setFlags("usual");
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

if (OFFLINE_COMMANDS.includes(COMMAND)) runOffline();
else import("./main.ts");
