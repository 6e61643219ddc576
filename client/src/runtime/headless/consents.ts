// What a person has agreed to at the command line: a small file for each, in their own settings folder.
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { isAbsolute, join } from "node:path";
import type { ConsentStore } from "../engine/api.ts";
import type { Consent } from "../engine/gates.ts";
import { writeFailure } from "../journal/failure.ts";
import type { ServiceOptions } from "./options.ts";

export function isGivenByFlag({ kind, name }: Pick<Consent, "kind" | "name">, flags: ServiceOptions): boolean {
  const given = {
    server: flags.allowServer,
    agent: flags.allowAgent,
    tool: flags.allowTool,
    waiver: flags.waiveUntrusted,
  };
  return given[kind]?.includes(name) ?? false;
}

export function consentStore(flags: ServiceOptions): ConsentStore {
  return {
    has: (consent) => isGivenByFlag(consent, flags) || existsSync(pathOf(consent)),
    grant(consent) {
      try {
        mkdirSync(folder(), { recursive: true, mode: 0o700 });
        writeFileSync(pathOf(consent), `${JSON.stringify(consent, null, 2)}\n`);
      } catch (error) {
        throw writeFailure(folder(), error);
      }
    },
  };
}

function folder(): string {
  const configured = process.platform === "win32" ? process.env.APPDATA : process.env.XDG_CONFIG_HOME;
  // A relative path would put the consents inside whichever repository the command runs in.
  return join(configured && isAbsolute(configured) ? configured : join(homedir(), ".config"), "rolechain", "consents");
}

function pathOf({ kind, fingerprint }: Consent): string {
  return join(folder(), `${kind}-${createHash("sha256").update(fingerprint).digest("hex")}.json`);
}
