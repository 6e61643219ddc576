// A program of its own: see launch.ts.
import { addCompilerCommands } from "../compiler-commands.ts";
import { runProgram } from "../program.ts";

runProgram([addCompilerCommands]);
