// A command's file holds only its flags, and loads its work by `import()`, so that no command pays for another.
import { t } from "@vscode/l10n";
import { Command, CommanderError } from "commander";
import { setDisplayLanguage, UnreadableFile, UsageError } from "#host";
import { RolechainError } from "#library";
import manifest from "../../../package.json" with { type: "json" };
import { applyEncodingOption } from "./encoding-option.ts";
import { EXIT } from "./exit.ts";
import { guardOutput, printNote, write } from "./terminal.ts";
import { helpWording, rewordError } from "./usage-words.ts";

type AddCommands = (program: Command) => void;

export function runProgram(commands: AddCommands[]): void {
  guardOutput();
  setDisplayLanguage(systemLocale());
  createProgram(commands)
    // Left to itself, the library misreads the arguments when VS Code runs this on its Electron.
    .parseAsync(process.argv)
    .catch((error: unknown) => {
      process.exitCode = exitCodeOf(error);
    });
}

function createProgram(commands: AddCommands[]): Command {
  const program = new Command("rolechain")
    .description(t("Write, lint and run multi-role prompts in English and Russian."))
    .version(manifest.version, "-V, --version", t("print the version"))
    .helpOption("-h, --help", t("show this help"))
    .helpCommand("help [command]", t("show the help of a command"))
    .configureHelp(helpWording())
    .configureOutput({ outputError: (text) => write(process.stderr, [rewordError(text)]) })
    .showHelpAfterError(t("Add --help to see the usage."))
    .hook("preAction", (_, command) => applyEncodingOption(command))
    .exitOverride();
  // Commands inherit the settings above, so they are added last.
  for (const add of commands) add(program);
  return program;
}

function systemLocale(): string {
  const { LC_ALL, LC_MESSAGES, LANG } = process.env;
  // Windows sets none of these. Elsewhere `Intl` knows no more than they do, and is slow to start.
  return (
    LC_ALL || LC_MESSAGES || LANG || (process.platform === "win32" ? new Intl.Collator().resolvedOptions().locale : "")
  );
}

function exitCodeOf(error: unknown): number {
  if (error instanceof CommanderError) return error.exitCode === 0 ? EXIT.ok : EXIT.usage;
  if (error instanceof UsageError || error instanceof RolechainError) printNote(error.message);
  else if (error instanceof UnreadableFile) printNote(`${error.path}: ${error.message}`);
  else {
    printNote(t("Rolechain failed unexpectedly. Please report this, with the lines below."));
    printNote(error instanceof Error ? (error.stack ?? error.message) : String(error));
  }
  return EXIT.usage;
}
