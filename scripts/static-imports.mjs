import { readFileSync } from "node:fs";

const OWN_IMPORT = /\bimport\(("\.[^"]+\.ts")\)/g;

/**
 * An esbuild plugin that turns each `import()` of our own files into a plain import. All that an `import()` reaches is
 * otherwise set up inside a function, so every constant becomes a variable, which V8 must load and check at each use.
 */
export const staticImports = {
  name: "static-imports",
  setup({ onLoad }) {
    onLoad({ filter: /[\\/]cli[\\/].*\.ts$/, namespace: "file" }, ({ path }) => {
      const imports = [];
      const body = readFileSync(path, "utf8").replace(OWN_IMPORT, (_, source) => {
        const name = `__imported${imports.length}`;
        imports.push(`import * as ${name} from ${source};`);
        return `Promise.resolve(${name})`;
      });
      return { contents: [body, ...imports].join("\n"), loader: "ts" };
    });
  },
};
