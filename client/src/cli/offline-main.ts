// The commands that need no model, and that hooks and editors start all day, as a program of their own: see launch.ts.
import { addCheckCommand } from "./check-command.ts";
import { addCompilerCommands } from "./compiler-commands.ts";
import { runProgram } from "./program.ts";

runProgram([addCompilerCommands, addCheckCommand]);
