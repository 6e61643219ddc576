import { existsSync, realpathSync } from "node:fs";
import { basename, dirname, isAbsolute, join, relative, resolve, sep } from "node:path";
import { fileURLToPath } from "node:url";

export const CONFIG_NAME = ".rolechain.json";
/** A path that is already normal skips `resolve`, which is slow enough to show over thousands of files. */
const ALREADY_SPELLED = /^(?:\/(?!\.\.?(?:\/|$))[^/]+)+$/;

/** The one spelling of a path that the compiler knows: absolute, with forward slashes and a capital drive letter. */
export function sourcePath(...parts: string[]): string {
  const [only = ""] = parts;
  if (parts.length === 1 && sep === "/" && ALREADY_SPELLED.test(only)) return only;
  return resolve(...parts)
    .replaceAll(sep, "/")
    .replace(/^[a-z]:/, (drive) => drive.toUpperCase());
}

/** For a folder that is already spelled so. */
export function pathIn(folder: string, name: string): string {
  return folder.endsWith("/") ? folder + name : `${folder}/${name}`;
}

/** With forward slashes, as globs and reports have them. */
export function relativePath(folder: string, path: string): string {
  // A shortcut, because `relative` is slow: it resolves both paths first.
  if (path.startsWith(`${folder}/`)) return path.slice(folder.length + 1);
  return relative(folder, path).replaceAll(sep, "/");
}

/** The folders that hold `path`, nearest first. */
export function foldersAbove(path: string): string[] {
  const folders: string[] = [];
  for (let inner = path, folder = dirname(inner); folder !== inner; inner = folder, folder = dirname(inner))
    folders.push(folder);
  return folders;
}

/** Follows links. A path where nothing is yet is judged by the nearest folder above it. */
export function isWithin(folder: string, path: string): boolean {
  const nearest = [path, ...foldersAbove(path)].find((each) => existsSync(each)) ?? path;
  const way = relativePath(realpathSync(folder), realpathSync(nearest));
  return way.split("/")[0] !== ".." && !isAbsolute(way);
}

/** The nearest folder above `file` that has a config or a repository, else the file's own folder. */
export function projectRoot(file: string): string {
  const path = resolve(file);
  const isRoot = (folder: string): boolean => [CONFIG_NAME, ".git"].some((name) => existsSync(join(folder, name)));
  return foldersAbove(path).find(isRoot) ?? dirname(path);
}

/** A file that ships with Rolechain. The bundler decides how deep in the package this code lies. */
export function shippedFile(name: string): string | undefined {
  const isRoot = (folder: string): boolean => basename(folder) !== "dist" && existsSync(join(folder, "package.json"));
  const root = foldersAbove(fileURLToPath(import.meta.url)).find(isRoot);
  return root && existsSync(join(root, name)) ? join(root, name) : undefined;
}

/** A path as reports give it: from the working folder, with forward slashes. */
export function shownPath(path: string): string {
  return relativePath(process.cwd(), path) || ".";
}
