// The library's types. Only the files that they lead to are kept, so a user needs none of our dependencies.
import { execFile } from "node:child_process";
import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { posix } from "node:path";
import { promisify } from "node:util";

const { imports: doors } = JSON.parse(readFileSync(new URL("../package.json", import.meta.url), "utf8"));
const THROUGH_DOOR = /^(import|export) (?:type )?\{([^}]*)\} from "(#\w+)";/gm;
const OWN_FILE = /"(\.[^"]*)\.ts"/g;

export async function writeDeclarations(entry, folder) {
  const all = `${folder}-all`;
  const flags = ["--noEmit", "false", "--declaration", "--emitDeclarationOnly", "--noCheck", "--rootDir", "."];
  await promisify(execFile)(process.execPath, ["node_modules/typescript/bin/tsc", ...flags, "--outDir", all]);
  const read = (file) => readFileSync(posix.join(all, file.replace(/\.ts$/, ".d.ts")), "utf8");

  /** The file behind a door that declares `name`. */
  function homeOf(name, door) {
    const sourceOf = (list) => new RegExp(`${list} from "([^"]+)"`).exec(read(door))?.[1];
    return posix.join(posix.dirname(door), sourceOf(`\\b${name}\\b[^{}]*\\}`) ?? sourceOf("\\*"));
  }

  function keep(file) {
    const target = posix.join(folder, file.replace(/\.ts$/, ".d.mts"));
    if (existsSync(target)) return;
    const here = posix.dirname(file);
    const text = read(file).replace(THROUGH_DOOR, (_, keyword, list, door) =>
      list
        .split(",")
        .map((item) => item.trim().replace(/^type /, ""))
        .map(
          (item) =>
            `${keyword} type { ${item} } from "./${posix.relative(here, homeOf(item.split(" ")[0], doors[door]))}";`,
        )
        .join("\n"),
    );
    mkdirSync(posix.dirname(target), { recursive: true });
    writeFileSync(target, text.replace(OWN_FILE, '"$1.mjs"'));
    for (const [, source] of text.matchAll(OWN_FILE)) keep(posix.join(here, `${source}.ts`));
  }

  keep(entry);
  rmSync(all, { recursive: true });
}
