import { readdirSync, readFileSync } from "node:fs";
import { transformSync } from "esbuild";
import { expect, test } from "vitest";

const read = (path: string): string => readFileSync(new URL(`../../${path}`, import.meta.url), "utf8");

/** A range of letters is no word, and neither is the «ё» that is folded into «е». */
const LETTERS = /а-яё?|(?<![а-яё])[её]{1,2}(?![а-яё])/giu;

function cyrillicWordsIn(source: string, loader: "ts" | "tsx" = "ts"): string[] {
  const { code } = transformSync(source, { loader, charset: "utf8", minifyWhitespace: true });
  return code.replace(LETTERS, " ").match(/[а-яё]+/giu) ?? [];
}

test("a word is found in a string or a pattern, and not in a comment or a range of letters", () => {
  const source = '// «роль»\nuse("да", /^(?:в|за)$/, /[a-zа-яё]/);';
  expect(cyrillicWordsIn(source)).toEqual(["да", "в", "за"]);
});

test("no Russian word stands in the code outside the lexicons", () => {
  const found = ["server/src", "client/src"]
    .flatMap((folder) =>
      readdirSync(new URL(`../../${folder}`, import.meta.url), { recursive: true, encoding: "utf8" }).map(
        (name) => `${folder}/${name.replaceAll("\\", "/")}`,
      ),
    )
    .filter((path) => /(?<!\.d)\.tsx?$/.test(path) && !path.startsWith("server/src/language/lexicon/"))
    .flatMap((path) =>
      cyrillicWordsIn(read(path), path.endsWith("x") ? "tsx" : "ts").map((word) => `${path}: ${word}`),
    );
  expect(found).toEqual([]);
});

test("a command carries only the parts of a language that it uses", () => {
  const samples = {
    lint: "escapeClauses:",
    checkpoint: "negationFillers:",
    replies: "answerHeadings:",
    requests: "groundRules:",
  };
  const partsIn = (script: string): string[] =>
    Object.entries(samples).flatMap(([part, sample]) =>
      read(`dist/offline/${script}.js`).includes(sample) ? part : [],
    );
  expect(partsIn("lint")).toEqual(["lint"]);
  expect(partsIn("check")).toEqual(["checkpoint"]);
});
