import { readFileSync } from "node:fs";

/** An esbuild plugin. PDF.js fills in the global `navigator` as it loads, which VS Code forbids, so it gets one of its own. */
export const ownNavigator = {
  name: "own-navigator",
  setup: ({ onLoad }) =>
    onLoad({ filter: /[\\/]unpdf[\\/]dist[\\/]pdfjs\.mjs$/ }, ({ path }) => ({
      contents: `let navigator;${readFileSync(path, "utf8").replaceAll("globalThis.navigator", "navigator")}`,
    })),
};
