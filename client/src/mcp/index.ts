// The MCP server. Standard output carries the protocol, so nothing in this folder may print.
import { serveStdio } from "@modelcontextprotocol/server/stdio";
import { t } from "@vscode/l10n";
import { sourcePath, UsageError } from "#host";
import type { ServiceOptions } from "#runtime";
import { canRun, readChains } from "./catalogue.ts";
import { ChainCalls } from "./chain-calls.ts";
import { createServer } from "./server.ts";

interface Lifetime {
  log(line: string): void;
  /** Ends the server, after its runs are recorded as interrupted. */
  signal: AbortSignal;
}

export function serve(dir: string | undefined, flags: ServiceOptions, { log, signal }: Lifetime): void {
  const folder = enter(dir ?? ".");
  const chains = readChains(folder, []);
  for (const chain of chains) if (!canRun(chain)) log(chain.faults.join("\n"));
  // For a person who starts it by hand. A client would log the line as a warning.
  if (process.stderr.isTTY)
    log(t("Serving {0} over MCP. Chains that can run: {1}.", folder, chains.filter(canRun).length));

  const calls = new ChainCalls(flags);
  // Before the SDK hears of the end and cancels each call, so that their runs are recorded as interrupted.
  process.stdin.once("end", () => void calls.close());
  const connection = serveStdio(() => createServer(folder, calls, flags.provider ?? "anthropic"), {
    onerror: (error) => log(error.message),
  });
  signal.addEventListener("abort", () => void calls.close().then(() => connection.close()));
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
