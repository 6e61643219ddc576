// Prompts that a repository keeps and nobody runs: test fixtures, archives and blank forms.
import type { SourceFile } from "../../language/span.ts";
import type { Neighbours } from "../format.ts";
import { repositoryOf } from "./project.ts";

/** Directly under `skills`, `commands` or `plugins`, "archive" and "fixtures" name a live prompt's subject. */
const FOLDER =
  /\/(?:[._]*(?:archived|deprecated|test-?data|test-fixtures)|[._]+(?:archives?|backups?|fixtures|old)_*|(?<!\/(?:skills|commands|plugins)\/)(?:archives?|fixtures?))\//i;
/** `name: [agent-name]`, `name: {{NAME}}`, `name: <name>`. */
const BLANK_NAME = /^---\r?\n(?:.*\r?\n){0,5}?name: *["']?(?:\$?\{|\[|<)/;

/** Only the folders inside its repository count, since the repository itself may lie anywhere. */
export function isSetAside({ path, text }: SourceFile, neighbours: Neighbours): boolean {
  if (/template/i.test(path) && BLANK_NAME.test(text)) return true;
  const root = FOLDER.test(path) ? repositoryOf(path, neighbours) : undefined;
  return root !== undefined && FOLDER.test(path.slice(root.length));
}
