import { readdirSync } from "node:fs";
import { join } from "node:path";

/** VS Code calls this inside its extension host. */
export async function run() {
  const { default: Mocha } = await import("mocha");
  const mocha = new Mocha({ ui: "bdd", timeout: 150_000, slow: 30_000, failZero: true, color: false });
  for (const name of readdirSync(__dirname).sort())
    if (name.endsWith(".suite.cjs")) mocha.addFile(join(__dirname, name));
  const failures = await new Promise<number>((resolve) => mocha.run(resolve));
  if (failures > 0) throw new Error(`Failed tests: ${failures}`);
}
