import { readFileSync } from "node:fs";
import { dirname, resolve } from "node:path";

const { imports: doors } = JSON.parse(readFileSync(new URL("../package.json", import.meta.url), "utf8"));
const NAMED = /^(?:import|export) \{([^}]*)\} from "([^"]+)"/gm;

/**
 * An esbuild plugin that shows each file only the part of a door that it names. A door leads to all of its part, so
 * `lint` would otherwise carry the language server, the extension would load the engine as it starts, and the webview
 * would meet Node's modules.
 */
export const throughDoors = {
  name: "through-doors",
  setup({ onResolve, onLoad }) {
    onResolve({ filter: /^#/, namespace: "file" }, ({ path, importer }) => {
      if (!doors[path] || importer.includes("node_modules")) return undefined;
      const names = valuesIn(importer).flatMap(({ name, source }) => (source === path ? [name] : []));
      return { path: `${path} ${names.join(" ")}`, namespace: "door" };
    });
    onLoad({ filter: /^#/, namespace: "door" }, ({ path }) => {
      const [door, ...names] = path.split(" ");
      const lines = valuesIn(doors[door])
        .filter(({ name, alias }) => names.includes(alias ?? name))
        .map(({ name, alias = name, source }) => `export { ${name} as ${alias} } from "${source}";`);
      return { contents: lines.join("\n"), resolveDir: dirname(resolve(doors[door])) };
    });
  },
};

/** What a file imports or passes on by name, less the types. */
function valuesIn(path) {
  return [...readFileSync(path, "utf8").matchAll(NAMED)].flatMap(([, list, source]) =>
    list
      .split(",")
      .map((item) => item.trim())
      .filter((item) => item && !item.startsWith("type "))
      .map((item) => item.split(" as "))
      .map(([name, alias]) => ({ name, alias, source })),
  );
}
