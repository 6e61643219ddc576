import { dirname } from "node:path";
import picomatch from "picomatch";
import { rememberByKey } from "../language/remember.ts";
import type { SourceFile } from "../language/span.ts";
import { DEFAULT_CONFIG, type FileConfig } from "../lint/surroundings.ts";
import type { Report } from "../model/chain.ts";
import { checkConfig } from "./config-check.ts";
import { relativePath } from "./paths.ts";

/** One `.rolechain.json`. With any problem, it says nothing about any file. */
export interface Config {
  file: SourceFile;
  problems: Report[];
  /** `path` is a file or a folder below the config. */
  forPath(path: string): FileConfig;
}

export function parseConfig(file: SourceFile): Config {
  const { settings, problems } = checkConfig(file);
  if (!settings) return brokenConfig(file, problems);
  const words = { ...DEFAULT_CONFIG.words, ...settings.words };
  const isIncluded = matcher(settings.include);
  const isExcluded = matcher(settings.exclude);
  const overrides = (settings.overrides ?? []).map(({ files, rules }) => ({ applies: matcher(files), rules }));
  const folder = dirname(file.path);
  const forPath = rememberByKey((path): FileConfig => {
    const below = relativePath(folder, path);
    const levels = overrides.filter(({ applies }) => applies(below)).map(({ rules }) => rules);
    const rules = Object.assign({}, settings.rules, ...levels);
    return { rules, words, isIncluded: path !== file.path && isIncluded(below), isExcluded: isExcluded(below) };
  });
  return { file, problems, forPath };
}

export function brokenConfig(file: SourceFile, problems: Report[]): Config {
  return { file, problems, forPath: () => DEFAULT_CONFIG };
}

/** A glob for a folder takes in all below it. The last glob that matches decides, and one that starts with `!` says no. */
function matcher(globs: string[] = []): (path: string) => boolean {
  const tests = globs.map((written) => {
    // macOS may spell й in a file name as two characters.
    const glob =
      written
        .normalize()
        .replaceAll("\\", "/")
        .replace(/^!?(?:\.?\/)?|\/$/g, "") || "**";
    return { isWanted: !written.startsWith("!"), matches: picomatch([glob, `${glob}/**`], { dot: true }) };
  });
  return (path) => tests.findLast(({ matches }) => matches(path.normalize()))?.isWanted ?? false;
}
