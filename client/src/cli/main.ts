import { addCheckCommand } from "./check-command.ts";
import { addCompilerCommands } from "./compiler-commands.ts";
import { addMcpCommand } from "./mcp/command.ts";
import { addNewCommand } from "./new/command.ts";
import { runProgram } from "./program.ts";
import { addRunCommands } from "./run/commands.ts";

runProgram([addNewCommand, addCompilerCommands, addRunCommands, addCheckCommand, addMcpCommand]);
