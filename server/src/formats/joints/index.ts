// Reads a prompt of Claude Code or VS Code together with what it names in other files.
import { t } from "@vscode/l10n";
import { lazily } from "../../language/remember.ts";
import type { SourceFile } from "../../language/span.ts";
import type { Chain } from "../../model/chain.ts";
import type { Call } from "../../model/joints.ts";
import type { AgentHeader } from "../agents/header.ts";
import { entryOf, filled, valueAt } from "../data/tree.ts";
import type { Neighbours } from "../format.ts";
import { catalogueOf } from "../project/catalogue.ts";
import { LONGEST_HOSTED, unreadNames } from "../prompt/limits.ts";
import { type PromptReading, readPrompt } from "../prompt/read-prompt.ts";
import { agentJoints } from "./agents.ts";
import { argumentProblems } from "./arguments.ts";
import { briefsOf } from "./briefs.ts";
import { expectationProblems } from "./expectations.ts";
import { fileJoints } from "./files.ts";
import { findPaths } from "./path-mentions.ts";
import { type Scene, teachesPrompts } from "./scene.ts";
import { skillJoints } from "./skills.ts";
import { toolProblems } from "./tools.ts";
import { unwrittenFiles } from "./written-files.ts";

export interface Hosting {
  host: Scene["host"];
  /** `part` is a file that a command attaches, and so gets no arguments of its own. */
  kind: "agent" | "command" | "part";
  header: AgentHeader | undefined;
}

export function readHosted(file: SourceFile, neighbours: Neighbours, { host, kind, header }: Hosting): PromptReading {
  const team = lazily(() => catalogueOf("agent", file.path, neighbours));
  const reading = readPrompt(file, header?.bodyStart ?? 0, {
    genre: kind === "agent" ? "agent" : file.path.endsWith(".prompt.md") ? "prompt" : "skill",
    isKnown: (name) => team().called(name).length > 0,
  });
  const { chain, passage, outline, mentions } = reading;
  const settings = header?.error ? undefined : header?.root;
  const scene: Scene = { file, neighbours, host, passage, outline, settings, isManual: teachesPrompts(outline) };
  chain.hostNeed = hostNeedOf(scene, reading, kind);
  if (reading.hasRoles && chain.roles.length === 0) return reading;
  if (passage.text.length > LONGEST_HOSTED) {
    chain.problems.push(unreadNames(passage, kind !== "agent"));
    return reading;
  }
  const paths = findPaths(scene);
  const [agents, skills, files] = [agentJoints(scene, mentions), skillJoints(scene), fileJoints(scene, paths)];
  const calls = [...agents.calls, ...skills.calls];
  const callAt = new Map(agents.calls.map((call) => [call.name.span.start, call]));
  tieActors(chain, callAt);
  const resolved = mentions.flatMap((mention) => {
    const agent = callAt.get(passage.locate(mention).start)?.definition;
    return agent ? [{ mention, agent }] : [];
  });
  chain.problems = chain.problems.concat(
    agents.problems,
    // A list of names that are both agents and skills has the same odd one out for both.
    skills.problems.filter(({ span }) => !agents.problems.some((other) => other.span.start === span.start)),
    files.problems,
    unwrittenFiles(scene, paths),
    expectationProblems(scene, briefsOf(outline, resolved)),
    kind === "agent" ? toolProblems(scene, mentions) : [],
    kind === "command" && host === "claude" ? argumentProblems(scene) : [],
  );
  const links = calls.flatMap(({ name, definition }) =>
    definition ? [{ from: name.span, to: definition.name.span }] : [],
  );
  return { ...reading, calls, links: [...links, ...files.links] };
}

function tieActors({ roles }: Chain, callAt: Map<number, Call>): void {
  const tied = (call: Call): Call => callAt.get(call.name.span.start) ?? call;
  for (const role of roles) {
    role.actor &&= tied(role.actor);
    role.partners &&= role.partners.map(tied);
  }
}

function hostNeedOf(
  { host, settings, passage }: Scene,
  { chain, hasRoles }: PromptReading,
  kind: Hosting["kind"],
): string | undefined {
  const name = host === "claude" ? "Claude Code" : "VS Code";
  if (chain.roles.some(({ actor }) => actor) || filled(valueAt(settings, "context"))?.text === "fork")
    return t("It starts subagents, which only {0} can do. Run it there.", name);
  if (host === "claude" && /(?:^|\s)!`/.test(passage.text))
    return t("It runs shell commands before it starts, which only {0} can do. Run it there.", name);
  if (hasRoles && ["allowed-tools", "tools"].some((key) => entryOf(settings, key)))
    return t("It uses the tools of {0}, which Rolechain does not have. Run it there.", name);
  return hasRoles || kind === "agent" || host === "vscode"
    ? undefined
    : t("It is a single prompt for {0}, and no chain of roles. Run it there.", name);
}
