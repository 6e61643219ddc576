import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { shippedFile } from "../host/paths.ts";
import { lazily } from "../language/remember.ts";

const links = lazily(findLinks);

/** The rule's section in the reference that ships with Rolechain, so that it opens with no network. */
export function ruleLink(id: string): string | undefined {
  return links().get(id);
}

/** An editor opens a file at `#L12`, and knows nothing of a heading's anchor. */
function findLinks(): Map<string, string> {
  const page = shippedFile("docs/rules.md");
  if (!page) return new Map();
  const lines = readFileSync(page, "utf8").split("\n");
  return new Map(
    lines.flatMap((line, index) => {
      const id = /^## ([a-z-]+)\s*$/.exec(line)?.[1];
      return id ? [[id, `${pathToFileURL(page).href}#L${index + 1}`] as const] : [];
    }),
  );
}
