// How a request leaves this machine. Node's own `fetch` ignores the proxy variables, and gives up on a silence of five minutes.
import { t } from "@vscode/l10n";
import { Agent, type Dispatcher, EnvHttpProxyAgent, fetch as plainFetch } from "undici";
import { RunError } from "../engine/problem.ts";

const LOOPBACK = /^(?:(?:.+\.)?localhost\.?|127(?:\.\d+){3}|0\.0\.0\.0|\[::1?\]|\[::ffff:7f[\da-f]{2}:[\da-f]+\])$/;
const LOCAL_NETWORK = /^(?:(?:10|192\.168|172\.(?:1[6-9]|2\d|3[01]))\.[\d.]+|[\w-]+(?:\.local|\.lan)?)$/;
/** Each caller keeps its own time limit. */
const UNTIMED = { headersTimeout: 0, bodyTimeout: 0 };

const direct = new Agent(UNTIMED);
const proxied = new Map<string, Dispatcher>();

/** A `fetch` for one host. A proxy could not reach this machine's servers, and must not see what is sent to them. */
export function connectionTo({ hostname, protocol }: URL): (url: URL, init: RequestInit) => Promise<Response> {
  const isLoopback = LOOPBACK.test(hostname);
  const dispatcher = isLoopback ? direct : proxyAgent();
  // VS Code gives the global `fetch` its proxy setting and the system's certificates, and with them the five minutes again.
  const isNearby = isLoopback || (protocol === "http:" && LOCAL_NETWORK.test(hostname));
  const send = (isNearby ? plainFetch : fetch) as (url: URL, init: object) => Promise<Response>;
  return (url, init) => send(url, { ...init, dispatcher });
}

function proxyAgent(): Dispatcher {
  const proxies = { httpProxy: proxyIn("HTTP_PROXY"), httpsProxy: proxyIn("HTTPS_PROXY") };
  const key = JSON.stringify(proxies);
  const agent = proxied.get(key) ?? new EnvHttpProxyAgent({ ...UNTIMED, ...proxies });
  proxied.set(key, agent);
  return agent;
}

function proxyIn(variable: string): string {
  const given = (process.env[variable.toLowerCase()] || process.env[variable] || "").trim();
  // Other programs take a bare `host:port`.
  const address = !given || given.includes("://") ? given : `http://${given}`;
  if (!address || (/^(?:https?|socks5?):/i.test(address) && URL.canParse(address))) return address;
  // The value is left out, as it may hold a password.
  throw new RunError("usage", t("{0} is not the address of a proxy. Give it as http://HOST:PORT.", variable));
}
