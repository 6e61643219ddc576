import { homedir } from "node:os";
import { join, resolve } from "node:path";
import type { TestProject } from "vitest/node";
import { type Installation, installExtension, removeFolder, temporaryFolder } from "./code-server.ts";

declare module "vitest" {
  interface ProvidedContext {
    installation: Installation;
  }
}

/** Installs the packaged extension into a clean editor, once for all the test files. */
export default async function setup(project: TestProject) {
  const installation = { program: join(homedir(), ".cache/rolechain/code-server"), extensions: temporaryFolder() };
  await installExtension(installation, resolve("rolechain.vsix"));
  project.provide("installation", installation);
  return () => removeFolder(installation.extensions);
}
