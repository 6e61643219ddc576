import { isDeepStrictEqual } from "node:util";
import type { Toolbox } from "../engine/session.ts";
import { consentTo, readServers, type ServerConfig } from "./server-config.ts";
import type { ToolServer } from "./tool-server.ts";

/** The settings are read only here and at a `refresh`, so a server that starts is the very one that was agreed to. */
export function openToolbox(root: string): Toolbox {
  let configs = readServers(root);
  const started = new Map<string, Promise<ToolServer>>();
  const configOf = (name: string): ServerConfig | undefined => configs.find((other) => other.name === name);
  const serverNamed = (name: string, signal: AbortSignal): Promise<ToolServer> => {
    const config = configOf(name) as ServerConfig;
    const server = started.get(name) ?? import("./tool-server.ts").then(({ connect }) => connect(config, root, signal));
    started.set(name, server);
    return server;
  };
  const stop = async (name: string): Promise<void> => {
    const server = started.get(name);
    started.delete(name);
    await (await server)?.close();
  };
  return {
    get servers() {
      return configs.map((config) => consentTo(config, root));
    },
    tools: async (server, signal) => (await serverNamed(server, signal)).tools,
    call: async (server, tool, input, signal) => (await serverNamed(server, signal)).call(tool, input, signal),
    async refresh() {
      const before = configs;
      configs = readServers(root);
      const changed = before.filter((config) => !isDeepStrictEqual(config, configOf(config.name)));
      await Promise.allSettled(changed.map(({ name }) => stop(name)));
    },
    async close() {
      await Promise.allSettled([...started.keys()].map(stop));
    },
  };
}
