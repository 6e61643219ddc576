import type { Toolbox } from "../engine/session.ts";
import { consentTo, readServers, type ServerConfig } from "./server-config.ts";
import type { ToolServer } from "./tool-server.ts";

/** The settings are read once, so a server that starts later is the very one that was agreed to. */
export function openToolbox(root: string): Toolbox {
  const configs = readServers(root);
  const started = new Map<string, Promise<ToolServer>>();
  const serverNamed = (name: string, signal: AbortSignal): Promise<ToolServer> => {
    const config = configs.find((other) => other.name === name) as ServerConfig;
    const server = started.get(name) ?? import("./tool-server.ts").then(({ connect }) => connect(config, root, signal));
    started.set(name, server);
    return server;
  };
  return {
    servers: configs.map((config) => consentTo(config, root)),
    tools: async (server, signal) => (await serverNamed(server, signal)).tools,
    call: async (server, tool, input, signal) => (await serverNamed(server, signal)).call(tool, input, signal),
    async close() {
      await Promise.allSettled([...started.values()].map(async (server) => (await server).close()));
    },
  };
}
