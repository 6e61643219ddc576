// A long procedure keeps its steps in other files, which are prompts too.

import { groupBy } from "../../language/lists.ts";
import type { SourceFile } from "../../language/span.ts";
import { isDocument } from "../agents/places.ts";
import type { Neighbours } from "../format.ts";
import { fileNameOf } from "../paths.ts";
import { catalogueOf } from "../project/catalogue.ts";
import { isForOtherTool, skillFolderOf } from "../project/kinds.ts";
import { projectOf } from "../project/project.ts";

const ATTACHMENT = /^[ \t]*@\S*?([^\s/]+\/[^\s/]+\.md)[ \t]*\r?$/gm;
/** Folders whose files are steps, and not templates or background. */
const STEP_FOLDER = /\/(?:workflows?|steps|phases|procedures)\/[^/]+$/i;

/** A file that a command attaches from a folder of steps, or one that starts agents from inside a skill or `.claude`. */
export function isPartOfProcedure({ path, text }: SourceFile, neighbours: Neighbours): boolean {
  if (isDocument(path) || isForOtherTool(path)) return false;
  const isSteps = STEP_FOLDER.test(path);
  if (!isSteps && !text.includes("subagent_type")) return false;
  if (/\/\.claude\/[^/]+$/.test(path) || skillFolderOf(path, neighbours) !== undefined) return true;
  const { key } = projectOf(path, neighbours);
  const attached = neighbours.shared(`attachments ${key}`, (around) => {
    const { entries } = catalogueOf("skill", path, around);
    return groupBy(
      entries.flatMap(({ file }) => Array.from(file.text.matchAll(ATTACHMENT), ([, tail = ""]) => tail)),
      fileNameOf,
    );
  });
  return attached.get(fileNameOf(path))?.some((tail) => path.endsWith(`/${tail}`)) ?? false;
}
