import { addCheckCommand } from "./check-command.ts";
import { addCompilerCommands } from "./compiler-commands.ts";
import { addLspCommand } from "./lsp-command.ts";
import { addMcpCommand } from "./mcp-command.ts";
import { addNewCommand } from "./new/command.ts";
import { runProgram } from "./program.ts";
import { addRunCommands } from "./run/commands.ts";
import { addTestCommand } from "./test/command.ts";
import { addWorkerCommand } from "./worker-command.ts";

runProgram([
  addNewCommand,
  addCompilerCommands,
  addLspCommand,
  addRunCommands,
  addTestCommand,
  addCheckCommand,
  addMcpCommand,
  addWorkerCommand,
]);
