import { resolve } from "node:path";
import type { TestProject } from "vitest/node";
import { condaEnvironment } from "../../programs/conda.mjs";
import { type Installation, installExtension, removeFolder, temporaryFolder } from "./code-server.ts";

declare module "vitest" {
  interface ProvidedContext {
    installation: Installation;
  }
}

/** Installs the packaged extension into a clean editor, once for all the test files. */
export default async function setup(project: TestProject) {
  const installation = { program: condaEnvironment("code-server"), extensions: temporaryFolder() };
  await installExtension(installation, resolve("rolechain.vsix"));
  project.provide("installation", installation);
  return () => removeFolder(installation.extensions);
}
