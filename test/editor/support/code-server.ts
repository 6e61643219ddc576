// code-server is real VS Code in a browser, and needs no download from outside conda-forge.
import { execFile, execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { promisify } from "node:util";
import { chromium } from "playwright-core";

const QUIET_SETTINGS = {
  "workbench.startupEditor": "none",
  "workbench.tips.enabled": false,
  "workbench.secondarySideBar.defaultVisibility": "hidden",
  "workbench.welcomePage.walkthroughs.openOnInstall": false,
  "window.autoDetectColorScheme": true,
  "workbench.preferredLightColorTheme": "Light 2026",
  "workbench.preferredDarkColorTheme": "Dark 2026",
  "chat.disableAIFeatures": true,
  "editor.minimap.enabled": false,
  "files.autoSave": "off",
  "git.enabled": false,
  "remote.autoForwardPorts": false,
  "telemetry.telemetryLevel": "off",
  "extensions.autoCheckUpdates": false,
  "json.schemaDownload.enable": false,
};

export interface Installation {
  /** The conda environment that holds code-server. */
  program: string;
  extensions: string;
}

export interface ServerOptions {
  settings?: Record<string, unknown>;
  /** Settings of machine scope, which a remote window reads from a file of their own. */
  machineSettings?: Record<string, unknown>;
  restricted?: boolean;
  /** The display language, such as `ru`. */
  language?: string;
}

/** Its own launcher takes `node` from PATH, and the extension host does not start on Node 20. */
function commandLine({ program, extensions }: Installation, home: string, args: string[]): [string, string[]] {
  const entry = join(program, "share/code-server/out/node/entry.js");
  const folders = ["--user-data-dir", join(home, "data"), "--extensions-dir", extensions];
  return [join(program, "bin/node"), [entry, ...folders, "--disable-telemetry", "--disable-update-check", ...args]];
}

/** Nothing is inherited but PATH, so that no key or address of the developer's reaches a test. */
function environment(home: string) {
  return { PATH: process.env.PATH, HOME: home, EXTENSIONS_GALLERY: "{}" };
}

export function temporaryFolder() {
  return mkdtempSync(join(tmpdir(), "rolechain-editor-"));
}

export function removeFolder(folder: string) {
  rmSync(folder, { recursive: true, force: true, maxRetries: 10 });
}

export async function installExtension(installation: Installation, vsix: string) {
  const home = temporaryFolder();
  try {
    const [node, args] = commandLine(installation, home, ["--install-extension", vsix]);
    await promisify(execFile)(node, args, { env: environment(home) });
  } finally {
    removeFolder(home);
  }
}

/** The editor takes a language only from a pack. This one is empty, so its own menus stay in English. */
function addLanguagePack(data: string, language: string) {
  const translations = { vscode: join(data, "main.i18n.json") };
  writeFileSync(translations.vscode, JSON.stringify({ contents: {} }));
  const extensions = [{ extensionIdentifier: { id: "tests.empty-pack" }, version: "0.0.0" }];
  const packs = { [language]: { hash: "empty", extensions, translations } };
  writeFileSync(join(data, "languagepacks.json"), JSON.stringify(packs));
  return language;
}

export async function startCodeServer(installation: Installation, options: ServerOptions = {}) {
  const home = temporaryFolder();
  const settings = { User: { ...QUIET_SETTINGS, ...options.settings }, Machine: options.machineSettings ?? {} };
  for (const [scope, values] of Object.entries(settings)) {
    mkdirSync(join(home, "data", scope), { recursive: true });
    writeFileSync(join(home, "data", scope, "settings.json"), JSON.stringify(values));
  }
  const flags = ["--bind-addr", "127.0.0.1:0", "--auth", "none", "--disable-proxy"];
  if (!options.restricted) flags.push("--disable-workspace-trust");
  if (options.language) flags.push("--locale", addLanguagePack(join(home, "data"), options.language));
  const [node, args] = commandLine(installation, home, flags);
  const child = spawn(node, args, { env: environment(home), detached: true });
  const exited = once(child, "exit");

  // Detached, it leads a process group that also holds the extension host and our language server.
  const kill = () => {
    try {
      process.kill(-(child.pid as number), "SIGKILL");
    } catch {
      // The group has already gone.
    }
  };
  const killAndExit = () => process.exit(1);
  process.once("exit", kill).once("SIGINT", killAndExit).once("SIGTERM", killAndExit);

  let output = "";
  const host = await new Promise<string>((resolve, reject) => {
    for (const stream of [child.stdout, child.stderr]) {
      stream.on("data", (chunk) => {
        output += chunk;
        const address = /listening on http:\/\/(127\.0\.0\.1:\d+)/.exec(output)?.[1];
        if (address) resolve(address);
      });
    }
    exited.then(() => reject(new Error(`code-server ended before it listened:\n${output}`)), reject);
  });

  return {
    /** The id of the language server that this editor has started. */
    languageServer() {
      const listing = execFileSync("ps", ["-A", "-ww", "-o", "pid=,pgid=,args="], { encoding: "utf8" });
      const found = new RegExp(`^\\s*(\\d+)\\s+${child.pid}\\s.*dist/cli\\.js lsp`, "m").exec(listing);
      if (!found) throw new Error("The language server is not running.");
      return Number(found[1]);
    },
    remote: (path: string) => `vscode-remote://${host}${path}`,
    url: (folder: string, payload: string[][]) =>
      `http://${host}/?${new URLSearchParams({ folder, payload: JSON.stringify(payload) })}`,
    async stop() {
      process.off("exit", kill).off("SIGINT", killAndExit).off("SIGTERM", killAndExit);
      kill();
      await exited;
      removeFolder(home);
    },
  };
}

export function launchBrowser() {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const executablePath = ["chromium", "chromium-browser", "google-chrome"]
    .flatMap((name) => folders.map((folder) => join(folder, name)))
    .find((path) => existsSync(path));
  if (!executablePath) throw new Error("The editor tests need chromium on PATH.");
  return chromium.launch({
    executablePath,
    timeout: 180_000,
    args: [
      "--disable-gpu",
      "--disable-quic",
      "--no-proxy-server",
      "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost",
    ],
  });
}
