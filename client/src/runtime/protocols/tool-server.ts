// One MCP server, through the official client.
import {
  type CallToolResult,
  Client,
  ProtocolError,
  ProtocolErrorCode,
  SdkError,
  SdkErrorCode,
  SdkHttpError,
} from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { t } from "@vscode/l10n";
import manifest from "../../../../package.json" with { type: "json" };
import { LONGEST_DETAIL, RunError, rootCause } from "../engine/problem.ts";
import { isObject } from "../engine/reply/json.ts";
import type { ServerTool } from "../engine/session.ts";
import type { ServerConfig } from "./server-config.ts";
import { closeFully, transportOf } from "./tool-transport.ts";

const USUAL_TIMEOUT_MS = 60_000;
const LONGEST_TIMEOUT_MS = 600_000;

export interface ToolServer {
  tools: ServerTool[];
  call(tool: string, input: unknown, signal: AbortSignal): Promise<{ text: string; isError: boolean }>;
  close(): Promise<void>;
}

/** The versions are negotiated only after the older handshake is refused, because negotiating starts a server twice. */
export async function connect(
  config: ServerConfig,
  root: string,
  signal: AbortSignal,
  mode: "legacy" | "auto" = "legacy",
): Promise<ToolServer> {
  const timeout = Math.min(config.timeout ?? USUAL_TIMEOUT_MS, LONGEST_TIMEOUT_MS);
  const client = new Client({ name: manifest.name, version: manifest.version }, { versionNegotiation: { mode } });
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
    if (mode === "legacy" && refusesHandshake(error)) return connect(config, root, signal, "auto");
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
        // The server is alive and has said what went wrong, which is for the model to act on.
        if (error instanceof ProtocolError) return { text: error.message, isError: true };
        throw callFailure(error, `${config.name}/${name}`, detailOf(error), timeout);
      }
    },
  };
}

function refusesHandshake(error: unknown): boolean {
  const { UnsupportedProtocolVersion, MethodNotFound, InvalidRequest, InvalidParams } = ProtocolErrorCode;
  if (error instanceof SdkHttpError) return error.status === 400;
  return (
    error instanceof ProtocolError &&
    [UnsupportedProtocolVersion, MethodNotFound, InvalidRequest, InvalidParams].includes(error.code)
  );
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
