// Prompts that a repository keeps and nobody runs: test fixtures, archives, frozen copies and blank forms.
import type { SourceFile } from "../../language/span.ts";
import type { Neighbours } from "../format.ts";
import { repositoryOf } from "./project.ts";

/** Directly under `skills`, `commands` or `plugins`, "archive" and "fixtures" name a live prompt's subject. */
const FOLDER =
  /\/(?:[._]*(?:archived|deprecated|test-?data|test-fixtures)|[._]+(?:archives?|backups?|fixtures|old)_*|(?<!\/(?:skills|commands|plugins)\/)(?:archives?|fixtures?))\//i;
/** `name: [agent-name]`, `name: {{NAME}}`, `name: <name>`. */
const BLANK_NAME = /^---\r?\n(?:.*\r?\n){0,5}?name: *["']?(?:\$?\{|\[|<)/;
const TRIAL = /(?<![a-z])(?:baseline|prototype|snapshot|frozen)(?=s?(?![a-z]))/i;
const LIVE_FOLDER = /\/(?:skills|commands|agents|plugins|prompts)\//;

/** Only the folders inside its repository count, since the repository itself may lie anywhere. */
export function isSetAside({ path, text }: SourceFile, neighbours: Neighbours): boolean {
  if (/template/i.test(path) && BLANK_NAME.test(text)) return true;
  const root = FOLDER.test(path) || TRIAL.test(path) ? repositoryOf(path, neighbours) : undefined;
  if (root === undefined) return false;
  const inside = path.slice(root.length);
  return FOLDER.test(inside) || isTrial(inside, text);
}

/** In a folder that a host loads, or in the prompt's own name, "prototype" is what a live prompt works on. */
function isTrial(path: string, text: string): boolean {
  const word = TRIAL.exec(path);
  if (!word || LIVE_FOLDER.test(path.slice(0, word.index))) return false;
  return !/^name:.*/m.exec(text)?.[0].toLowerCase().includes(word[0].toLowerCase());
}
