// The commands that hooks and editors start all day, as a program of their own: see launch.ts.
import { addCompilerCommands } from "./compiler-commands.ts";
import { runProgram } from "./program.ts";

runProgram([addCompilerCommands]);
