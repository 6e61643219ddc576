import { t } from "@vscode/l10n";
import { restoreNumbers } from "../engine/tools/arguments.ts";
import { connectionTo } from "./connection.ts";

const MOST_REDIRECTS = 3;

/**
 * The `fetch` of every model service, MCP server and agent. A key or a consent is for one address, so neither a redirect
 * nor an agent's card may lead to another host.
 */
export function fetchWithin(address: string): typeof fetch {
  const home = new URL(address);
  const send = connectionTo(home);
  return async (input, init) => {
    const body = typeof init?.body === "string" ? restoreNumbers(init.body) : init?.body;
    let url = new URL(input instanceof Request ? input.url : input);
    for (let redirects = 0; ; redirects++) {
      if (url.origin !== home.origin) throw new Error(t("it leads to {0}, which you have not agreed to", url.origin));
      const response = await send(url, { ...init, body, redirect: "manual" });
      const next = response.status >= 300 && response.status < 400 && response.headers.get("location");
      if (!next || redirects === MOST_REDIRECTS) return response;
      url = new URL(next, url);
    }
  };
}
