// Some editors, such as Cursor, can neither start an ES module nor `import()` one, and esbuild splits only ES modules.
import { mkdirSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { build, transform } from "esbuild";

const PRELUDE = '"use strict";';
const OWN_URL = 'const __url=require("node:url").pathToFileURL(__filename).href;';

/** Builds CommonJS files that share their chunks. The entry named `moduleEntry` stays an ES module over the same chunks. */
export async function buildSplitCommonJs(options, moduleEntry) {
  const result = await build({ ...options, format: "esm", splitting: true, write: false });
  await Promise.all(
    result.outputFiles.map(async ({ path, text }) => {
      mkdirSync(dirname(path), { recursive: true });
      if (path.replaceAll("\\", "/").endsWith(`/${options.outdir}/${moduleEntry}.js`))
        writeFileSync(path.replace(/js$/, "mjs"), text);
      else writeFileSync(path, await toCommonJs(text, options));
    }),
  );
  return result;
}

async function toCommonJs(text, { platform, target, minify }) {
  const { code } = await transform(text, {
    platform,
    target,
    minify,
    format: "cjs",
    supported: { "dynamic-import": false },
    define: { "import.meta.url": "__url" },
    banner: text.includes("import.meta.url") ? PRELUDE + OWN_URL : PRELUDE,
  });
  return code;
}
