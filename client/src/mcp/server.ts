// One client's view of a folder. The lists change with the files, so the requests are handled here and not by a registry.
import {
  type CallToolResult,
  CLIENT_CAPABILITIES_META_KEY,
  type ClientCapabilities,
  fromJsonSchema,
  type JsonSchemaType,
  McpServer,
  ProtocolError,
  ProtocolErrorCode,
  type ServerContext,
} from "@modelcontextprotocol/server";
import { t } from "@vscode/l10n";
import { sourcePath, UnreadableFile, UsageError } from "#host";
import { RolechainError } from "#library";
import { explainProblem, type ProviderName, RunError } from "#runtime";
import manifest from "../../../package.json" with { type: "json" };
import { type BrokenChain, type Chain, ChainWatcher, canRun, readChains } from "./catalogue.ts";
import type { ChainCalls } from "./chain-calls.ts";
import { chainPrompt, filledPrompt } from "./chain-prompt.ts";
import { chainTool, inputsFrom } from "./chain-tool.ts";
import { checkTool, type FixedTool, lintTool, READ_ONLY } from "./checker-tools.ts";
import { RESULT_TOOL, RUN_SCHEMA } from "./run-report.ts";

const INSTRUCTIONS =
  "Each chain is a multi-role prompt whose handoffs are checked. A run may stop and wait for a person. Never decide for them, with a shell or otherwise: tell them what waits.";

export function createServer(folder: string, calls: ChainCalls, provider: ProviderName): McpServer {
  const { name, displayName: title, version } = manifest;
  const mcp = new McpServer({ name, title, version }, { instructions: INSTRUCTIONS });
  const { server } = mcp;
  server.registerCapabilities({ tools: { listChanged: true }, prompts: { listChanged: true } });

  const fixedTools = [
    lintTool(folder),
    checkTool(),
    resultTool(calls, () => read().map(({ path }) => sourcePath(folder, path))),
  ];
  const watcher = new ChainWatcher(folder, () => {
    Promise.all([server.sendToolListChanged(), server.sendPromptListChanged()]).catch(() => {});
  });
  function read(): (Chain | BrokenChain)[] {
    const chains = readChains(
      folder,
      fixedTools.map((tool) => tool.name),
    );
    watcher.follow(chains.map(({ path }) => path));
    return chains;
  }

  server.setRequestHandler("tools/list", () => ({
    tools: [...read().filter(canRun).map(chainTool), ...fixedTools.map(({ call: _, ...tool }) => tool)],
  }));
  server.setRequestHandler("tools/call", async ({ params }, { mcpReq: request }) => {
    try {
      const call = { request, showsForms: showsForms(request, server.getClientCapabilities()) };
      const ticket = request.requestState<string>();
      if (ticket !== undefined) return await calls.takeReply(ticket, call);
      const fixed = fixedTools.find((tool) => tool.name === params.name);
      if (fixed) return await callFixed(fixed, params.arguments);
      const { plan } = chainNamed(read(), params.name);
      return await calls.start(plan, inputsFrom(plan, params.arguments), call);
    } catch (error) {
      return { content: [{ type: "text", text: explain(error, provider) }], isError: true };
    }
  });

  server.setRequestHandler("prompts/list", () => ({ prompts: read().filter(canRun).map(chainPrompt) }));
  server.setRequestHandler("prompts/get", ({ params }) => {
    try {
      return filledPrompt(chainNamed(read(), params.name), params.arguments);
    } catch (error) {
      throw new ProtocolError(ProtocolErrorCode.InvalidParams, explain(error, provider));
    }
  });
  return mcp;
}

function resultTool(calls: ChainCalls, chainFiles: () => string[]): FixedTool {
  return {
    name: RESULT_TOOL,
    title: t("Read a run's outcome"),
    description:
      "Gives the present state of a run, and its answer once a person has let it finish. It changes nothing.",
    inputSchema: { type: "object", properties: { id: { type: "string" } }, required: ["id"] },
    outputSchema: RUN_SCHEMA,
    annotations: READ_ONLY,
    call: ({ id }) => calls.result(String(id), chainFiles()),
  };
}

async function callFixed(tool: FixedTool, args: Record<string, unknown> = {}): Promise<CallToolResult> {
  const { issues } = await fromJsonSchema(tool.inputSchema as JsonSchemaType)["~standard"].validate(args);
  if (!issues) return tool.call(args);
  const [faults, names] = [issues.map(({ message }) => message), Object.keys(tool.inputSchema.properties ?? {})];
  throw new UsageError(t("Wrong arguments: {0}. This tool takes: {1}.", faults.join("; "), names.join(", ")));
}

function chainNamed(chains: (Chain | BrokenChain)[], name: string): Chain {
  const chain = chains.find((other) => other.name === name);
  if (!chain) throw new ProtocolError(ProtocolErrorCode.InvalidParams, t('No chain is named "{0}".', name));
  if (canRun(chain)) return chain;
  throw new UsageError([...chain.faults, t("The prompt cannot run until that is mended.")].join("\n"));
}

/** The newer protocol declares capabilities in each request. An empty `elicitation` means forms in both. */
function showsForms({ envelope }: ServerContext["mcpReq"], declared: ClientCapabilities | undefined): boolean {
  const ofRequest = (envelope as Record<string, ClientCapabilities> | undefined)?.[CLIENT_CAPABILITIES_META_KEY];
  const { elicitation } = ofRequest ?? declared ?? {};
  return elicitation !== undefined && (elicitation.form !== undefined || elicitation.url === undefined);
}

/** The message for an error that the caller or the person can fix. Any other error is thrown again. */
function explain(error: unknown, provider: ProviderName): string {
  if (error instanceof UsageError || error instanceof RolechainError) return error.message;
  if (error instanceof UnreadableFile) return `${error.path}: ${error.message}`;
  if (!(error instanceof RunError)) throw error;
  return error.code === "missing-input" ? error.message : explainProblem(error, provider);
}
