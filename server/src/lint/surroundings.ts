import type { Format, Neighbours } from "../formats/format.ts";
import { formatOf, includedFile } from "../formats/index.ts";
import type { SourceFile } from "../language/span.ts";
import type { Severity } from "../protocol.ts";
import type { CustomWords } from "./rule.ts";

export type RuleLevels = Record<string, Severity | "off">;

/** What the config says of one file, with its overrides applied. */
export interface FileConfig {
  rules: RuleLevels;
  words: CustomWords;
  isIncluded: boolean;
  isExcluded: boolean;
}

/** All that linting knows beyond the file itself. */
export interface Surroundings {
  neighbours: Neighbours;
  config: FileConfig;
}

export const DEFAULT_CONFIG: FileConfig = {
  rules: {},
  words: { hedges: [], vague: [], genericRoles: [], allow: [] },
  isIncluded: false,
  isExcluded: false,
};

export const ALONE: Surroundings = {
  neighbours: {
    read: () => undefined,
    readAll: () => [],
    foldersIn: () => [],
    filesIn: () => [],
    exists: () => false,
    shared: (_, derive) => derive(ALONE.neighbours),
  },
  config: DEFAULT_CONFIG,
};

/** Undefined for a file that is none of our business. */
export function claimOf(file: SourceFile, { neighbours, config }: Surroundings): Format | undefined {
  return formatOf(file, neighbours) ?? (config.isIncluded ? includedFile : undefined);
}
