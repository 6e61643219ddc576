// A program of its own: see launch.ts.
import { addLspCommand } from "../lsp-command.ts";
import { runProgram } from "../program.ts";

runProgram([addLspCommand]);
