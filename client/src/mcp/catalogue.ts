// The chains of a folder. It is read anew for each request, so a client never runs a stale copy of a file.
import { type FSWatcher, watch } from "node:fs";
import { dirname } from "node:path";
import { plan as compile, crashMessage, type Plan, roleFile } from "#compiler";
import { discover, relativePath, UnreadableFile, Workspace } from "#host";
import { distinctNames } from "./names.ts";

const SETTLE_MS = 300;

export interface Chain {
  /** The name of its tool and of its prompt. */
  name: string;
  /** Relative to the served folder. */
  path: string;
  plan: Plan;
}

/** A chain that cannot run keeps its name, so that mending it renames no other. */
export interface BrokenChain extends Omit<Chain, "plan"> {
  faults: string[];
}

export function readChains(folder: string, reserved: string[]): (Chain | BrokenChain)[] {
  const workspace = new Workspace();
  const files = discover(folder, workspace).files.filter((file) => roleFile.mayClaim(file));
  const paths = files.map((file) => relativePath(folder, file));
  const names = distinctNames(
    paths.map((path) => path.replace(/\.roles\.md$/i, "")),
    reserved,
  );
  return files.map((file, index) => {
    const [name = "", path = ""] = [names[index], paths[index]];
    return { name, path, ...planOrFaults(file, path, workspace) };
  });
}

export function canRun(chain: Chain | BrokenChain): chain is Chain {
  return "plan" in chain;
}

function planOrFaults(file: string, path: string, workspace: Workspace): { plan: Plan } | { faults: string[] } {
  const source = workspace.saved(file);
  if (source instanceof UnreadableFile) return { faults: [`${path}: ${source.message}`] };
  try {
    const { plan, blockers, hostNeed } = compile(source, workspace.surroundingsOf(file));
    const faults = blockers.map(({ line, column, message }) => `${path}:${line}:${column}: ${message}`);
    if (hostNeed) faults.push(`${path}: ${hostNeed}`);
    return faults.length > 0 ? { faults } : { plan };
  } catch (error) {
    return { faults: [`${path}: ${crashMessage(error)}`] };
  }
}

/** Watches only the top folder and those that hold a chain: on Linux a recursive watch costs a handle for each file. */
export class ChainWatcher {
  readonly #watchers: FSWatcher[] = [];
  #timer: NodeJS.Timeout | undefined;

  constructor(
    private readonly folder: string,
    private readonly onChange: () => void,
  ) {}

  follow(paths: string[]): void {
    for (const watcher of this.#watchers.splice(0)) watcher.close();
    for (const folder of new Set([this.folder, ...paths.map((path) => dirname(`${this.folder}/${path}`))])) {
      try {
        const watcher = watch(folder, { persistent: false }, (_, name) => this.#notice(name));
        this.#watchers.push(watcher.on("error", () => watcher.close()));
      } catch {
        // With no watch the client is not told of a change, and still sees it at its next request.
      }
    }
  }

  #notice(name: string | null): void {
    if (name !== null && !roleFile.mayClaim(name)) return;
    clearTimeout(this.#timer);
    this.#timer = setTimeout(this.onChange, SETTLE_MS).unref();
  }
}
