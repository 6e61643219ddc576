// Stands in for the desktop executable: takes the arguments that @vscode/test-electron passes, and runs the suite in code-server.
import { format } from "node:util";
import { launchBrowser, removeFolder, startCodeServer, temporaryFolder } from "./code-server.ts";

const DEADLINE_MS = 540_000;
const argument = (name: string) =>
  process.argv.find((arg) => arg.startsWith(`--${name}=`))?.slice(name.length + 3) ?? "";

const extensions = temporaryFolder();
const server = await startCodeServer({ program: argument("code-server"), extensions });
const browser = await launchBrowser();
try {
  const page = await browser.newPage();
  process.exitCode = await new Promise<number>((resolve, reject) => {
    setTimeout(() => reject(new Error("The suite did not finish in time.")), DEADLINE_MS).unref();
    const payload = ["extensionDevelopmentPath", "extensionTestsPath"].map((key) => [
      key,
      server.remote(argument(key)),
    ]);
    Promise.all([
      page.exposeFunction("codeAutomationLog", (_level: string, args: unknown[]) => console.log(format(...args))),
      page.exposeFunction("codeAutomationExit", resolve),
    ])
      .then(() => page.goto(server.url(process.argv[2] as string, payload), { timeout: 0 }))
      .catch(reject);
  });
} finally {
  await browser.close();
  await server.stop();
  removeFolder(extensions);
}
