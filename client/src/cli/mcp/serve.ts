// Standard output carries the protocol, so nothing below this file may print a result.
import { serveStdio } from "@modelcontextprotocol/server/stdio";
import { t } from "@vscode/l10n";
import { sourcePath } from "../../../../server/src/host/paths.ts";
import { interruption, UsageError } from "../exit.ts";
import type { ServiceFlags } from "../run/commands.ts";
import { printNote } from "../terminal.ts";
import { canRun, readChains } from "./catalogue.ts";
import { ChainCalls } from "./chain-calls.ts";
import { createServer } from "./server.ts";

export function serve(dir: string | undefined, flags: ServiceFlags): void {
  const folder = enter(dir ?? ".");
  const chains = readChains(folder, []);
  for (const chain of chains) if (!canRun(chain)) printNote(chain.faults.join("\n"));
  // For a person who starts it by hand. A client would log the line as a warning.
  if (process.stderr.isTTY)
    printNote(t("Serving {0} over MCP. Chains that can run: {1}.", folder, chains.filter(canRun).length));

  const calls = new ChainCalls(flags);
  // Before the SDK hears of the end and cancels each call, so that their runs are recorded as interrupted.
  process.stdin.once("end", () => void calls.close());
  const connection = serveStdio(() => createServer(folder, calls, flags.provider ?? "anthropic"), {
    onerror: (error) => printNote(error.message),
  });
  interruption().addEventListener("abort", () => void calls.close().then(() => connection.close()));
}

/** Reports give paths from the working folder, and the client should get them from the folder that it named. */
function enter(dir: string): string {
  try {
    process.chdir(dir);
    return sourcePath(".");
  } catch {
    throw new UsageError(t("{0} is not a folder that can be opened. Name the folder that holds your chains.", dir));
  }
}
