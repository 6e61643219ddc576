// The bundles carry other people's code, whose licences ask to travel with it.
import { readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";

/** The licences under which code may be shipped inside an MIT product, given a notice. Any other stops the build. */
const PERMISSIVE = /^(MIT|ISC|0BSD|BSD-[23]-Clause|Apache-2\.0|BlueOak-1\.0\.0|Unlicense|CC-BY-4\.0)$/;
const PACKAGE_FOLDER = /^.*node_modules\/(?:@[^/]+\/)?[^/]+/;
const NOTICE_FILE = /^(licen[cs]e|notice|copying)(-\w+)?(\.md|\.txt)?$/i;
/** The MCP SDK is itself a bundle, and marks where each library inside it begins. */
const EMBEDDED = /^\/\/#region .*\/node_modules\/((?:@[^/]+\/)?[^/]+)\//gm;

const read = (path) => readFileSync(path, "utf8").replaceAll("\r\n", "\n").trim();

/** The notices of every package that has code in the outputs of these esbuild metafiles. */
export function thirdPartyNotices(metafiles) {
  const files = metafiles
    .flatMap(({ outputs }) => Object.values(outputs))
    .flatMap(({ inputs }) => Object.entries(inputs))
    .filter(([file, { bytesInOutput }]) => bytesInOutput > 0 && PACKAGE_FOLDER.test(file))
    .map(([file]) => file);
  const folders = new Set([...new Set(files)].flatMap((file) => [PACKAGE_FOLDER.exec(file)[0], ...embeddedIn(file)]));
  const notices = [...new Set([...folders].map(noticeOf))].sort();
  const introduction = "Rolechain bundles the packages below, minified. Each is under its own licence, which follows.";
  return `${[introduction, ...notices].join(`\n\n${"=".repeat(80)}\n`)}\n`;
}

function embeddedIn(file) {
  if (!file.endsWith(".mjs")) return [];
  const names = new Set([...read(file).matchAll(EMBEDDED)].map(([, name]) => name));
  return [...names].map((name) => join(createRequire(import.meta.url).resolve(`${name}/package.json`), ".."));
}

function noticeOf(folder) {
  const { name, license, author, homepage } = JSON.parse(read(join(folder, "package.json")));
  if (!PERMISSIVE.test(license)) throw new Error(`${name} is under ${license}, which may not allow bundling it.`);
  const texts = [...new Set(noticeFiles(folder).map(read))];
  if (texts.length === 0 && license !== "MIT") throw new Error(`${name} comes without the text of its licence.`);
  const body = texts.length > 0 ? texts : [mitText(author?.name ?? author ?? `the authors of ${name}`)];
  return [[`${name} (${license})`, homepage].filter(Boolean).join("\n"), ...body].join("\n\n");
}

/** At any depth, because the model SDKs keep a licence beside each library that they have copied in. */
function noticeFiles(folder) {
  const entries = readdirSync(folder, { withFileTypes: true }).filter(({ name }) => name !== "node_modules");
  return [
    ...entries.filter((entry) => entry.isFile() && NOTICE_FILE.test(entry.name)).map(({ name }) => join(folder, name)),
    ...entries.filter((entry) => entry.isDirectory()).flatMap(({ name }) => noticeFiles(join(folder, name))),
  ];
}

/** For a package that declares MIT and leaves the text out. */
function mitText(holder) {
  return read(new URL("../LICENSE", import.meta.url)).replace(/^Copyright .*/m, `Copyright (c) ${holder}`);
}
