// A program of its own: see launch.ts.
import { addCheckCommand } from "../check-command.ts";
import { runProgram } from "../program.ts";

runProgram([addCheckCommand]);
