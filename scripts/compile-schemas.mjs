// Compiling a schema at start-up costs more than linting a file, so the validators are made at build time.
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { Ajv } from "ajv";
import standaloneCode from "ajv/dist/standalone/index.js";

const SUFFIX = ".schema.json";
const DECLARATION = `import type { ValidateFunction } from "ajv";
declare const validate: ValidateFunction;
export = validate;
`;

/** Writes `compiled/NAME.cjs` and its types for each `NAME.schema.json` in `folder`. */
export function compileSchemas(folder) {
  mkdirSync(`${folder}/compiled`, { recursive: true });
  for (const file of readdirSync(folder).filter((name) => name.endsWith(SUFFIX))) {
    // Not strict: the schemas also carry keywords that only editors read.
    const ajv = new Ajv({ allErrors: true, strict: false, code: { source: true } });
    const validate = ajv.compile(JSON.parse(readFileSync(`${folder}/${file}`, "utf8")));
    const target = `${folder}/compiled/${file.slice(0, -SUFFIX.length)}`;
    writeFileSync(`${target}.cjs`, standaloneCode(ajv, validate));
    writeFileSync(`${target}.d.cts`, DECLARATION);
  }
}
