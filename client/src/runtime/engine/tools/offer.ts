// Which tools a role has. It has none that it does not list, and a blocked one is never offered.
import { t } from "@vscode/l10n";
import type { PlanRole, PlanTool, ToolPermission } from "#compiler";
import { nearestName } from "#language";
import type { Consent } from "../gates.ts";
import type { ToolOffer } from "../model.ts";
import { PromptError, RunError } from "../problem.ts";
import type { Toolbox, Turn } from "../session.ts";

const LONGEST_NAME = 60;
const STRICTEST_FIRST: ToolPermission[] = ["block", "ask", "allow"];

export interface OfferedTool {
  server: Consent;
  name: string;
  /** `server/tool`. */
  title: string;
  permission: ToolPermission;
  offer: ToolOffer;
}

/** The servers that the role's tools may be on. A bare name may be on any. */
export function serversFor(role: PlanRole, { servers }: Toolbox): Consent[] {
  const wanted = usableTools(role).map(partsOf);
  const known = servers.map(({ name }) => name);
  if (wanted.length > 0 && known.length === 0) {
    throw new RunError(
      "tool",
      t(
        'The role "{0}" has tools, and the project has no MCP server. Add one to .mcp.json or .vscode/mcp.json.',
        role.name,
      ),
    );
  }
  const unknown = wanted.find(({ server }) => server !== undefined && !known.includes(server));
  if (unknown?.server) {
    throw new RunError(
      "tool",
      t(
        'No MCP server is named "{0}". Add it to .mcp.json or .vscode/mcp.json, or use one of: {1}.',
        unknown.server,
        known.join(", "),
      ),
    );
  }
  return servers.filter(({ name }) => wanted.some(({ server }) => (server ?? name) === name));
}

export function usableTools(role: PlanRole): PlanTool[] {
  return role.agent ? [] : role.tools.filter(({ permission }) => permission !== "block");
}

export async function offeredTools({ session, spec }: Turn): Promise<OfferedTool[]> {
  if (usableTools(spec).length === 0) return [];
  const toolbox = await session.services.toolbox();
  const lists = serversFor(spec, toolbox).map(async (server) =>
    (await toolbox.tools(server.name, session.signal)).map((tool) => ({ server, ...tool })),
  );
  const available = (await Promise.all(lists)).flat();
  // A misspelt `block` is an error too, because a wildcard beside it would leave the tool allowed.
  const started = new Set(available.map(({ server }) => server.name));
  for (const setting of spec.tools.filter((tool) => [undefined, ...started].includes(partsOf(tool).server))) {
    if (!available.some(({ server, name }) => closenessOf(setting, server.name, name) > 0)) {
      throw unknownTool(
        setting,
        available.map(({ name }) => name),
      );
    }
  }

  const taken = new Set<string>();
  return available.flatMap(({ server, name, description, schema }) => {
    const permission = permissionFor(spec, server.name, name);
    if (permission === "block") return [];
    const isAmbiguous = available.some((other) => other.name === name && other.server !== server);
    const offer = { name: uniqueName(isAmbiguous ? `${server.name}_${name}` : name, taken), description, schema };
    return [{ server, name, title: `${server.name}/${name}`, permission, offer }];
  });
}

/** The most exact setting wins, and among equals the strictest. */
function permissionFor({ tools }: PlanRole, server: string, name: string): ToolPermission {
  const closest = Math.max(1, ...tools.map((setting) => closenessOf(setting, server, name)));
  const settings = tools.filter((setting) => closenessOf(setting, server, name) === closest);
  return STRICTEST_FIRST.find((permission) => settings.some((setting) => setting.permission === permission)) ?? "block";
}

function closenessOf(setting: PlanTool, server: string, name: string): number {
  const parts = partsOf(setting);
  if ((parts.server ?? server) !== server) return 0;
  return parts.tool === name ? 2 : Number(parts.tool === "*");
}

function partsOf({ name }: PlanTool): { server?: string; tool: string } {
  const slash = name.lastIndexOf("/");
  return slash < 0 ? { tool: name } : { server: name.slice(0, slash), tool: name.slice(slash + 1) };
}

function unknownTool(setting: PlanTool, names: string[]): RunError {
  const nearest = nearestName(partsOf(setting).tool, names);
  const message = t(
    'No server has the tool "{0}". Correct the name to one of these, and rerun: {1}.',
    setting.name,
    nearest ?? names.join(", "),
  );
  return new PromptError("tool", message);
}

function uniqueName(wanted: string, taken: Set<string>): string {
  const base = wanted.replace(/[^\w-]/g, "_").slice(0, LONGEST_NAME);
  let name = base;
  for (let number = 2; taken.has(name); number++) name = `${base}_${number}`;
  taken.add(name);
  return name;
}
