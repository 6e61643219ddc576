// A worker's model service, which its own flags and environment choose once, for every run.
import { t } from "@vscode/l10n";
import { accessTo, connectFromEnvironment, type Provider, RunError, type ServiceOptions, Slowdown } from "#runtime";
import type { ServerFlags } from "../connection.ts";

export interface WorkerFlags extends ServiceOptions, ServerFlags {
  concurrency?: number;
}

export interface WorkerService {
  flags: ServiceOptions;
  /** The folder whose MCP servers the flags may name. */
  root: string;
  /** How Temporal and the senders know this worker. */
  identity: string;
  provider: Provider;
  address?: string;
  /** The key and the address, which are taken out of whatever a model or a tool gives. */
  secrets: string[];
  /** All the worker's runs share the waits that the service asks for. */
  slowdown: Slowdown;
  log(line: string): void;
}

/** Throws when the key or the address is missing or malformed. It sends nothing. */
export async function serviceOf(
  flags: ServiceOptions,
  place: Pick<WorkerService, "root" | "identity" | "log">,
): Promise<WorkerService> {
  const { provider: name = "anthropic" } = flags;
  if (name === "paste") throw new RunError("usage", t("A worker has nobody to paste for it. Choose another provider."));
  const provider = await connectFromEnvironment(name, flags);
  const { apiKey = "", baseUrl: address } = accessTo(name, flags);
  return { ...place, flags, provider, address, secrets: [apiKey, address ?? ""], slowdown: new Slowdown() };
}
