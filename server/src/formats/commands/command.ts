// Claude Code's commands and skills, and the files that they attach. Each is a chain where its steps have actors.
import { t } from "@vscode/l10n";
import type { SourceFile } from "../../language/span.ts";
import type { Chain, Problem } from "../../model/chain.ts";
import { claudeHeader } from "../agents/dialects.ts";
import type { AgentHeader } from "../agents/header.ts";
import { brokenHeader, CUT_DESCRIPTION, descriptionCutAtHash } from "../agents/header-problems.ts";
import { isDocument } from "../agents/places.ts";
import { filled, valueAt } from "../data/tree.ts";
import type { Format, Neighbours, ParsedFile } from "../format.ts";
import { asRoleFile } from "../included.ts";
import { type Hosting, readHosted } from "../joints/index.ts";
import { fileNameOf, folderOf } from "../paths.ts";
import { isCommand, isForOtherTool, isInstalledCommand, isSkillPath } from "../project/kinds.ts";
import { isPartOfProcedure } from "./parts.ts";

export const skill: Format = {
  id: "skill",
  comments: "html",
  mayClaim: isSkillPath,
  claims: () => true,
  read: (file, neighbours) => readProcedure(file, neighbours, "command"),
};

export const claudeCommand: Format = {
  id: "claude-command",
  comments: "html",
  mayClaim: (path) => path.endsWith(".md"),
  claims: isCommand,
  claimsUnread: (path, neighbours) => isInstalledCommand(path, neighbours) && !isDocument(path),
  read: (file, neighbours) => readProcedure(file, neighbours, "command"),
};

export const procedurePart: Format = {
  id: "claude-part",
  comments: "html",
  mayClaim: (path) => path.endsWith(".md"),
  claims: isPartOfProcedure,
  claimsUnread: () => false,
  read: (file, neighbours) => readProcedure(file, neighbours, "part"),
};

function readProcedure(file: SourceFile, neighbours: Neighbours, kind: Hosting["kind"]): ParsedFile {
  const own = asRoleFile(file, neighbours);
  if (own) return own;
  const header = claudeHeader(file);
  const reading = readHosted(file, neighbours, { host: isForOtherTool(file.path) ? "vscode" : "claude", kind, header });
  const { chain, hasRoles } = reading;
  chain.settings.name = isSkillPath(file.path) ? fileNameOf(folderOf(file.path)) : undefined;
  chain.settings.description = filled(valueAt(header?.root, "description"))?.text;
  if (header && kind === "command") chain.problems.push(...headerProblems(file, header));
  return { ...reading, chain: hasRoles ? { ...chain, judged: "roles" } : asKnowledge(chain) };
}

/** A skill that is no chain is mostly reference material, whose wording is no order to anybody. */
function asKnowledge(chain: Chain): Chain {
  const roles = chain.roles.map((role) => ({
    ...role,
    name: { ...role.name, text: chain.settings.name ?? role.name.text },
  }));
  return { ...chain, roles, personas: [], judged: "nothing" };
}

/** The prompt still loads, so none of these is an error. */
function headerProblems(file: SourceFile, header: AgentHeader): Problem[] {
  const explain = (reason: string): string =>
    t("The front matter is not valid YAML, so Claude Code loses the description and every setting. {0}.", reason);
  const problem = brokenHeader(file, header, explain) ?? descriptionCutAtHash(file, header);
  return problem ? [{ ...problem, rule: CUT_DESCRIPTION, atMost: "warning" }] : [];
}
