import { readFileSync } from "node:fs";
import { dirname, join } from "node:path";

const namesIn = (text, pattern) => [...text.matchAll(pattern)].map(([, name]) => name);

/**
 * An esbuild plugin that shows a file only the parts of each language that it names in its call of `partsOf`. A language
 * is one object, so `lint` would otherwise carry the checkpoint's words, and `check` the linter's.
 */
export const languageParts = {
  name: "language-parts",
  setup({ onResolve, onLoad }) {
    onResolve({ filter: /^\.\/languages\.ts$/ }, ({ importer }) => ({
      path: importer,
      namespace: "language-parts",
    }));
    onLoad({ filter: /./, namespace: "language-parts" }, ({ path }) => {
      const folder = dirname(path);
      const call = /partsOf\(\s*languages,?([^)]*)\)/.exec(readFileSync(path, "utf8"))[1];
      const parts = ["spelling", ...namesIn(call, /"(\w+)"/g)];
      const codes = namesIn(readFileSync(join(folder, "languages.ts"), "utf8"), /^export \{ \w+ as (\w+) \}/gm);
      const lines = codes.flatMap((code) => [
        ...parts.map((part) => `import { ${part} as ${code}_${part} } from "./${code}/${fileOf(part)}";`),
        `export const ${code} = { ${parts.map((part) => `${part}: ${code}_${part}`).join(", ")} };`,
      ]);
      return { contents: lines.join("\n"), resolveDir: folder };
    });
  },
};

/** `valueWords` is exported by `value-words.ts`. */
function fileOf(part) {
  return `${part.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`)}.ts`;
}
