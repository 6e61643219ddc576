import { t } from "@vscode/l10n";

const MOST_REDIRECTS = 3;

/** A consent is to one address. Neither a redirect nor an agent's card may lead to another host. */
export function fetchWithin(address: string): typeof fetch {
  const { origin } = new URL(address);
  return async (input, init) => {
    let url = new URL(input instanceof Request ? input.url : input);
    for (let redirects = 0; ; redirects++) {
      if (url.origin !== origin) throw new Error(t("it leads to {0}, which you have not agreed to", url.origin));
      const response = await fetch(url, { ...init, redirect: "manual" });
      const next = response.status >= 300 && response.status < 400 && response.headers.get("location");
      if (!next || redirects === MOST_REDIRECTS) return response;
      url = new URL(next, url);
    }
  };
}
