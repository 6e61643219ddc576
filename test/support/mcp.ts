// The built `rolechain mcp`, reached by the official client.
// biome-ignore-all lint/suspicious/noExplicitAny: results are plain JSON
import { Client, type ElicitResult } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { onTestFinished } from "vitest";
import { CLI, cleanEnvironment, tempFolder } from "./cli.ts";
import { modelServer } from "./runs.ts";

export const PROTOCOLS = ["2025-11-25", "2026-07-28"];

interface Options {
  protocol?: string;
  flags?: string[];
  env?: Record<string, string>;
  /** The person's reply to each form. Without it, the client declares no elicitation. */
  person?: (form: any) => ElicitResult | Promise<ElicitResult>;
}

export async function served(files: Record<string, string>, { protocol, flags = [], env, person }: Options = {}) {
  const folder = tempFolder(files);
  const model = await modelServer();
  const client = new Client(
    { name: "test", version: "1" },
    {
      capabilities: person ? { elicitation: { form: {} } } : {},
      ...(protocol === "2026-07-28" && { versionNegotiation: { mode: "auto" } }),
    },
  );
  const forms: any[] = [];
  if (person) {
    client.setRequestHandler("elicitation/create", ({ params }) => {
      forms.push(params);
      return person(params);
    });
  }
  const transport = new StdioClientTransport({
    command: process.execPath,
    args: [CLI, "mcp", folder, ...flags],
    env: cleanEnvironment({ ...model.env, ...env }),
    cwd: tempFolder(),
    stderr: "ignore",
  });
  await client.connect(transport);
  onTestFinished(() => client.close());
  // The client validates structured output only against schemas that it has listed.
  const { tools } = await client.listTools();

  async function call(name: string, args: Record<string, unknown> = {}, options = {}) {
    const { content, structuredContent, isError } = await client.callTool({ name, arguments: args }, options);
    return { text: (content[0] as any).text as string, data: structuredContent as any, isError, content };
  }
  return { folder, model, client, tools, forms, call };
}

export function accept(content: ElicitResult["content"]): ElicitResult {
  return { action: "accept", content };
}
