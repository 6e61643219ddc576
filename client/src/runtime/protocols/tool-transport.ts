// The way to one MCP server: a child process, or an address.
import type { ChildProcess } from "node:child_process";
import { resolve } from "node:path";
import {
  type Client,
  SdkError,
  SdkErrorCode,
  SSEClientTransport,
  StreamableHTTPClientTransport,
  type Transport,
} from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { t } from "@vscode/l10n";
import { RunError } from "../engine/problem.ts";
import { restoreNumbers, withoutMarks } from "../engine/tools/arguments.ts";
import { fetchWithin } from "./fetch-within.ts";
import { expand, type ServerConfig } from "./server-config.ts";

export function transportOf(
  { name, type, command, args, cwd, env, url, headers }: ServerConfig,
  root: string,
): Transport {
  const filled = (text: string): string => expand(text, root);
  const allFilled = (values: Record<string, string>): Record<string, string> =>
    Object.fromEntries(Object.entries(values).map(([key, value]) => [key, filled(value)]));
  if (command) {
    const transport = new StdioClientTransport({
      command: filled(command),
      args: args.map(filled),
      env: allFilled(env),
      cwd: resolve(root, filled(cwd ?? "")),
      stderr: "pipe",
    });
    // The SDK's own `send` has no way to write a number that JavaScript cannot hold.
    transport.send = async (message) => {
      const stdin = processOf(transport)?.stdin;
      if (!stdin) throw new SdkError(SdkErrorCode.NotConnected, "Not connected");
      stdin.write(`${restoreNumbers(JSON.stringify(message))}\n`);
    };
    return transport;
  }
  const address = filled(url ?? "");
  if (!/^https?:/i.test(address) || !URL.canParse(address)) {
    throw new RunError(
      "tool",
      t('The MCP server "{0}" has neither a command nor an HTTP address. Give it one, and resume.', name),
    );
  }
  const within = fetchWithin(address);
  const options = {
    requestInit: { headers: allFilled(headers) },
    fetch(target: string | URL, init?: RequestInit): Promise<Response> {
      const unmarked = [...new Headers(init?.headers)].map(([key, value]) => [key, withoutMarks(value)]);
      return within(target, { ...init, headers: Object.fromEntries(unmarked) });
    },
  };
  return new (type === "sse" ? SSEClientTransport : StreamableHTTPClientTransport)(new URL(address), options);
}

/** The SDK ends only the process that it started. A hung server under a wrapper would hold its pipes, and so us, open. */
export async function closeFully(client: Client, transport: Transport): Promise<void> {
  const child = processOf(transport);
  await client.close();
  for (const pipe of child?.stdio ?? []) pipe?.destroy();
}

function processOf(transport: Transport): ChildProcess | undefined {
  return Reflect.get(transport, "_process");
}
