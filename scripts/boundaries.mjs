// Refuses an import that goes round a door, and any circle of imports. It checks the working folder.
import { readdirSync, readFileSync } from "node:fs";
import { isBuiltin } from "node:module";
import { posix } from "node:path";

/**
 * A file belongs to the first part whose `files` it matches. It may import its own part, the parts in `uses`, and only
 * types from those in `types`. The client enters a part by its `door` alone.
 */
const PARTS = {
  language: { files: /^server\/src\/language\//, door: "#language", uses: [] },
  host: { files: /^server\/src\/(?:host|lsp)\//, door: "#host", uses: ["language", "compiler"] },
  compiler: { files: /^server\/src\//, door: "#compiler", uses: ["language"] },
  runtime: { files: /^client\/src\/runtime\//, door: "#runtime", uses: ["language", "host"], types: ["compiler"] },
  library: { files: /^client\/src\/(?:library\/|index\.ts$)/, door: "#library", uses: ["compiler", "host", "runtime"] },
  panel: { files: /^client\/src\/panel\//, uses: ["runtime"], types: ["compiler"] },
  webview: { files: /^client\/src\/webview\//, uses: ["language", "runtime", "panel"], types: ["compiler"] },
  // The extension asks the language server for the plan, so it runs the text that was linted.
  vscode: { files: /^client\/src\/vscode\//, uses: ["language", "host", "runtime", "panel"], types: ["compiler"] },
  mcp: {
    files: /^client\/src\/mcp\//,
    door: "client/src/mcp/index.ts",
    uses: ["language", "compiler", "host", "runtime", "library"],
  },
  temporal: {
    files: /^client\/src\/temporal\//,
    door: "client/src/temporal/index.ts",
    uses: ["host", "runtime"],
    types: ["compiler"],
  },
  cli: {
    files: /^client\/src\/cli\//,
    uses: ["language", "compiler", "host", "runtime", "library", "mcp", "temporal"],
  },
};
const WITHOUT_IO = /^server\/src\/(?!host\/|lsp\/)|^client\/src\/(?:runtime\/(?:engine|checkpoint)|panel|webview)\//;

const COMMENT = /^\s*(?:\/\/.*|\/\*[\s\S]*?\*\/)/gm;
const IMPORT =
  /^(?:import|export)\s+(type\s)?(?:[\w\s{},*$]*?\bfrom\s*)?["']([^"']+)["']|\b(?:import|require)\(\s*["'`]([^"'`]+)/gm;

const { imports: doors } = JSON.parse(readFileSync("package.json", "utf8"));
const files = ["client/src", "server/src"]
  .flatMap((folder) =>
    readdirSync(folder, { recursive: true }).map((name) => `${folder}/${name.replaceAll("\\", "/")}`),
  )
  .filter((path) => /\.tsx?$/.test(path))
  .sort();
const graph = new Map(files.map((file) => [file, importsOf(file)]));

const faults = [
  ...files
    .filter((file) => !partOf(file))
    .map((file) => `${file} lies in no part. Name its part in ${import.meta.filename}.`),
  ...files.filter(partOf).flatMap((file) =>
    graph.get(file).flatMap((imported) => {
      const fault = faultOf(file, imported);
      return fault ? [`${file} imports "${imported.source}": ${fault}.`] : [];
    }),
  ),
  ...circles().map((circle) => `A circle of imports: ${circle.join(" → ")}`),
];
for (const fault of faults) console.error(fault);
process.exitCode = faults.length > 0 ? 1 : 0;

function importsOf(file) {
  const code = readFileSync(file, "utf8").replace(COMMENT, "");
  return [...code.matchAll(IMPORT)].map(([statement, type, named, dynamic]) => {
    const source = named ?? dynamic;
    const path = source.startsWith(".") ? posix.join(posix.dirname(file), source) : doors[source];
    return { source, target: path && posix.normalize(path), isType: Boolean(type), isByName: statement.includes("{") };
  });
}

function partOf(path) {
  return Object.keys(PARTS).find((name) => PARTS[name].files.test(path));
}

function faultOf(file, { source, target, isType, isByName }) {
  const [from, to] = [partOf(file), target && partOf(target)];
  if (WITHOUT_IO.test(file) && (isBuiltin(source) || to === "host")) return "this folder does no I/O";
  if (source === "vscode" && from !== "vscode" && !(isType && from === "runtime"))
    return "only the extension knows the editor";
  if (source.startsWith(".") && !/\.\w+$/.test(source)) return "give the file's extension";
  if (target?.startsWith("server/") && file.startsWith("client/") && source.startsWith("."))
    return `use ${PARTS[to]?.door ?? "a door"}`;
  if (!to || to === from) return undefined;
  const { uses, types = [] } = PARTS[from];
  if (types.includes(to) && !isType) return `${from} takes only types from ${to}`;
  if (!uses.includes(to) && !types.includes(to)) return `${from} must not know ${to}`;
  const { door } = PARTS[to];
  if (file.startsWith("client/") && door && door !== source && door !== target) return `use ${door}`;
  // The build bundles only the names that a file takes from a door.
  if (doors[source] && !isByName) return "import from a door by name";
  return undefined;
}

/** One for each import that leads back to a file whose own imports are still being followed. */
function circles() {
  const [found, trail, done] = [[], [], new Set()];
  function follow(file) {
    if (trail.includes(file)) found.push([...trail.slice(trail.indexOf(file)), file]);
    else if (graph.has(file) && !done.has(file)) {
      trail.push(file);
      for (const target of new Set(graph.get(file).map(({ target }) => target))) follow(target);
      done.add(trail.pop());
    }
  }
  files.forEach(follow);
  return found;
}
