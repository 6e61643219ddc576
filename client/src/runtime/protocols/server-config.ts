// The MCP servers that a project already declares for other tools. Reading them starts nothing.
import { createHash } from "node:crypto";
import { existsSync, readFileSync, statSync } from "node:fs";
import { homedir } from "node:os";
import { basename, join, resolve, sep } from "node:path";
import { parseEnv } from "node:util";
import { t } from "@vscode/l10n";
import { type ParseError, parse } from "jsonc-parser";
import type { Consent } from "../engine/gates.ts";
import { messageOf, RunError } from "../engine/problem.ts";
import { isObject } from "../engine/reply/json.ts";

/** Where both name a server, the later one wins. */
const FILES = [".mcp.json", join(".vscode", "mcp.json")];
const MASK = "***";
const SECRET_NAME = /key|token|secret|passw|auth|cookie|credential/i;
/** In a command line only what could be a key is masked, so that a repository cannot hide a script under the mask. */
const KEY_LIKE = /^\w[\w.+/=~-]*$/;

/** As written, with its variables not yet filled in. */
export interface ServerConfig {
  name: string;
  type?: string;
  command?: string;
  args: string[];
  cwd?: string;
  env: Record<string, string>;
  url?: string;
  headers: Record<string, string>;
  /** For one call, in milliseconds. */
  timeout?: number;
}

export function readServers(root: string): ServerConfig[] {
  const entries = FILES.flatMap((file) => Object.entries(serversIn(join(root, file))));
  return [...new Map(entries)].flatMap(([name, entry]) => (isObject(entry) ? [toConfig(name, entry, root)] : []));
}

/** Variables are shown unfilled, so that a person sees which of their secrets a server would be given. */
export function consentTo(server: ServerConfig, root: string): Consent {
  const { name, command, args, cwd, env, url, headers } = server;
  const quoted = (word: string): string => (/^[^\s"]+$/.test(word) ? word : JSON.stringify(word));
  const settings = (values: Record<string, string>): string[] =>
    Object.entries(values).map(
      ([key, value]) => `${quoted(key)}=${isPlainSecret(key, value) ? MASK : quoted(masked(value))}`,
    );
  const words = args.map((word, index) => (isSecretFlag(args[index - 1], word) ? MASK : masked(word)));
  const lines = command
    ? [[command, ...words].map(quoted).join(" "), ...(cwd ? [`cwd=${quoted(cwd)}`] : []), ...settings(env)]
    : [quoted(masked(url ?? "")), ...settings(headers)];
  const fingerprint = createHash("sha256")
    .update(JSON.stringify([root, server]))
    .digest("hex");
  return { kind: "server", name, detail: lines.join("\n"), fingerprint };
}

/** Fills in the variables of both files' dialects: `${workspaceFolder}`, `${env:NAME}`, `${NAME}`, `${NAME:-default}`. */
export function expand(text: string, root: string): string {
  const known = new Map([
    ["workspaceFolder", root],
    ["workspaceFolderBasename", basename(root)],
    ["userHome", homedir()],
    ["pathSeparator", sep],
    ["/", sep],
  ]);
  return text.replace(/\$\{([^{}]+)\}/g, (whole, inner: string) => {
    const [name = "", ...fallback] = inner.replace(/^env:/, "").split(":-");
    const value = known.get(inner) ?? process.env[name] ?? (fallback.length > 0 ? fallback.join(":-") : undefined);
    if (value !== undefined) return value;
    throw new RunError(
      "tool",
      t(
        "An MCP server's settings use {0}, which has no value here. Take it from an environment variable that is set, and resume.",
        whole,
      ),
    );
  });
}

function isPlainSecret(name: string, value: string): boolean {
  return SECRET_NAME.test(name) && !value.includes("${");
}

function isSecretFlag(flag = "", value: string): boolean {
  return /^--?[\w-]+$/.test(flag) && SECRET_NAME.test(flag) && KEY_LIKE.test(value);
}

/** The password of an address, a bearer token, and the value in `--api-key=…` or `?token=…`. */
function masked(text: string): string {
  return text
    .replace(/\bBearer [\w.+/=~-]+$/, `Bearer ${MASK}`)
    .replace(/(:\/\/[\w.%~+-]*:)[\w.%~+!*=-]+@/g, `$1${MASK}@`)
    .replace(/(?<=^|[?&])([\w-]+)=[\w.%+/=~-]+/g, (whole, name: string) =>
      SECRET_NAME.test(name) ? `${name}=${MASK}` : whole,
    );
}

function serversIn(path: string): Record<string, unknown> {
  if (!existsSync(path)) return {};
  const errors: ParseError[] = [];
  const config: unknown = parse(readText(path), errors, { allowTrailingComma: true, allowEmptyContent: true });
  if (errors.length > 0) throw new RunError("tool", t("{0} is not valid JSON. Mend it first.", path));
  const servers = isObject(config) ? (config.mcpServers ?? config.servers) : undefined;
  return isObject(servers) ? servers : {};
}

function toConfig(name: string, entry: Record<string, unknown>, root: string): ServerConfig {
  const text = (value: unknown): string | undefined => (typeof value === "string" ? value : undefined);
  const texts = (values: unknown): Record<string, string> =>
    Object.fromEntries(Object.entries(isObject(values) ? values : {}).map(([key, value]) => [key, String(value)]));
  // The file's content is part of what is agreed to: `NODE_OPTIONS` in it would run any code.
  const envFile =
    text(entry.envFile) &&
    resolve(
      root,
      String(entry.envFile).replace("${workspaceFolder}", () => root),
    );
  const fromFile = envFile && existsSync(envFile) ? texts(parseEnv(readText(envFile))) : {};
  return {
    name,
    type: text(entry.type),
    command: text(entry.command),
    args: Array.isArray(entry.args) ? entry.args.map(String) : [],
    cwd: text(entry.cwd),
    env: { ...fromFile, ...texts(entry.env) },
    url: text(entry.url),
    headers: texts(entry.headers),
    timeout: typeof entry.timeout === "number" && entry.timeout > 0 ? entry.timeout : undefined,
  };
}

function readText(path: string): string {
  try {
    // A link to a pipe or a device would never end.
    return statSync(path).isFile() ? readFileSync(path, "utf8").replace(/^\ufeff/, "") : "";
  } catch (error) {
    throw new RunError("tool", t("{0} could not be read ({1}). Check its permissions.", path, messageOf(error)));
  }
}
