// One MCP server, through the official client.
import type { ChildProcess } from "node:child_process";
import { resolve } from "node:path";
import {
  type CallToolResult,
  Client,
  ProtocolError,
  ProtocolErrorCode,
  SdkError,
  SdkErrorCode,
  SSEClientTransport,
  StreamableHTTPClientTransport,
  type Transport,
} from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { t } from "@vscode/l10n";
import manifest from "../../../../package.json" with { type: "json" };
import { LONGEST_DETAIL, RunError, rootCause } from "../engine/problem.ts";
import { isObject } from "../engine/reply/json.ts";
import type { ServerTool } from "../engine/session.ts";
import { fetchWithin } from "./fetch-within.ts";
import { expand, type ServerConfig } from "./server-config.ts";

const USUAL_TIMEOUT_MS = 60_000;
const LONGEST_TIMEOUT_MS = 600_000;

export interface ToolServer {
  tools: ServerTool[];
  call(tool: string, input: unknown, signal: AbortSignal): Promise<{ text: string; isError: boolean }>;
  close(): Promise<void>;
}

export async function connect(config: ServerConfig, root: string, signal: AbortSignal): Promise<ToolServer> {
  const timeout = Math.min(config.timeout ?? USUAL_TIMEOUT_MS, LONGEST_TIMEOUT_MS);
  const client = new Client({ name: manifest.name, version: manifest.version });
  const transport = transportOf(config, root);
  // The end of a server's standard error usually says why it died.
  let lastWords = "";
  if (transport instanceof StdioClientTransport) {
    transport.stderr?.on("data", (chunk) => {
      lastWords = `${lastWords}${chunk}`.slice(-LONGEST_DETAIL);
    });
  }
  const detailOf = (error: unknown): string =>
    `${rootCause(error).slice(0, LONGEST_DETAIL)} ${lastWords}`.replace(/\s+/g, " ").trim();

  const close = (): Promise<void> => closeFully(client, transport);

  let tools: ServerTool[];
  try {
    const options = { signal, timeout: Math.max(timeout, USUAL_TIMEOUT_MS) };
    await client.connect(transport, options);
    const listed = await client.listTools(undefined, options);
    tools = listed.tools.map(({ name, description = "", inputSchema }) => ({ name, description, schema: inputSchema }));
  } catch (error) {
    await close();
    throw new RunError(
      "tool",
      t(
        'The MCP server "{0}" did not start or answer ({1}). Check its settings, and resume.',
        config.name,
        detailOf(error),
      ),
    );
  }

  return {
    tools,
    close,
    async call(name, input, signal) {
      try {
        const result = await client.callTool({ name, arguments: isObject(input) ? input : {} }, { signal, timeout });
        return { text: textOf(result), isError: result.isError ?? false };
      } catch (error) {
        // The server turned the arguments down, which is for the model to mend.
        if (error instanceof ProtocolError && error.code === ProtocolErrorCode.InvalidParams)
          return { text: error.message, isError: true };
        throw callFailure(error, `${config.name}/${name}`, detailOf(error), timeout);
      }
    },
  };
}

/** The SDK ends only the process that it started. A hung server under a wrapper would hold its pipes, and so us, open. */
async function closeFully(client: Client, transport: Transport): Promise<void> {
  const child: ChildProcess | undefined = Reflect.get(transport, "_process");
  await client.close();
  for (const pipe of child?.stdio ?? []) pipe?.destroy();
}

function transportOf({ name, type, command, args, cwd, env, url, headers }: ServerConfig, root: string): Transport {
  const filled = (text: string): string => expand(text, root);
  const allFilled = (values: Record<string, string>): Record<string, string> =>
    Object.fromEntries(Object.entries(values).map(([key, value]) => [key, filled(value)]));
  if (command) {
    return new StdioClientTransport({
      command: filled(command),
      args: args.map(filled),
      env: allFilled(env),
      cwd: resolve(root, filled(cwd ?? "")),
      stderr: "pipe",
    });
  }
  const address = filled(url ?? "");
  if (!/^https?:/i.test(address) || !URL.canParse(address)) {
    throw new RunError(
      "tool",
      t('The MCP server "{0}" has neither a command nor an HTTP address. Give it one, and resume.', name),
    );
  }
  const options = { requestInit: { headers: allFilled(headers) }, fetch: fetchWithin(address) };
  return new (type === "sse" ? SSEClientTransport : StreamableHTTPClientTransport)(new URL(address), options);
}

function callFailure(error: unknown, tool: string, detail: string, timeout: number): RunError {
  const isLate = error instanceof SdkError && error.code === SdkErrorCode.RequestTimeout;
  return new RunError(
    "tool",
    isLate
      ? t(
          "The tool {0} gave no result in {1} s. Resume to choose whether to call it again, or raise the server's `timeout`.",
          tool,
          Math.ceil(timeout / 1000),
        )
      : t(
          "The server of the tool {0} died or gave a malformed result ({1}). Resume to choose whether to call it again.",
          tool,
          detail,
        ),
  );
}

function textOf({ content = [], structuredContent }: CallToolResult): string {
  const parts = content.map((part) => {
    if (part.type === "text") return part.text;
    if (part.type === "resource_link") return part.uri;
    return part.type === "resource" && "text" in part.resource ? part.resource.text : `[${part.type}]`;
  });
  return parts.length > 0 ? parts.join("\n") : JSON.stringify(structuredContent ?? null);
}
