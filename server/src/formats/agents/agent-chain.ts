// An agent file is one role: its body is the prompt, and its front matter says who plays it.

import type { SourceFile } from "../../language/span.ts";
import type { Chain, Persona, Problem, Role } from "../../model/chain.ts";
import { type Named, noSettings } from "../../model/settings.ts";
import { readProse } from "../../prose/read-prose.ts";
import { scalarPassage } from "../data/scalar-passage.ts";
import { filled, nameOf, valueAt } from "../data/tree.ts";
import { lineEndAt } from "../data/tree-edits.ts";
import { stemOf } from "../paths.ts";
import { identitySentences } from "../prompt/identity.ts";
import type { PromptReading } from "../prompt/read-prompt.ts";
import { readHandoff } from "../prompt/stated-result.ts";
import type { AgentHeader } from "./header.ts";

const LONGEST_POINTER = 400;

export function agentChain(
  file: SourceFile,
  header: AgentHeader | undefined,
  hosted: PromptReading,
  owes: Role["owes"],
  headerProblems: Problem[],
): Chain {
  const name = agentName(file, header);
  const problems = [...headerProblems, ...hosted.chain.problems];
  const body = (!hosted.hasRoles && hosted.chain.roles[0]?.prose[0]) || readProse(hosted.passage);
  const written = filled(valueAt(header?.root, "description"));
  const description = written && readProse(scalarPassage(file, written), { describes: true });
  const role: Role = {
    name,
    header: name.span,
    span: { file: file.path, start: 0, end: file.text.length },
    prose: [body],
    handoff: owes === "nothing" ? undefined : (readHandoff(body) ?? (description && readHandoff(description))),
    owes: isPointer(body.passage.text) ? "nothing" : owes,
  };
  // Past its opening, a description is mostly sample dialogue, which says nothing of who the agent is.
  const samples = description?.passage.text.search(/<example>|$/) ?? 0;
  const portrait = description?.sentences.filter((sentence) => sentence.start < samples) ?? [];
  const persona: Persona = { name, identity: [...identitySentences(body), ...portrait], roles: [role] };
  // An orchestrator is shown as its steps, and still answers to its own caller.
  if (hosted.hasRoles) return { ...hosted.chain, caller: role, personas: [persona], problems };
  return {
    file: file.path,
    isNative: false,
    roles: [role],
    personas: [persona],
    shared: [],
    inputs: [],
    references: [],
    settings: noSettings(),
    problems,
  };
}

/** "Read and follow prompts/audit.md": what it returns is said in a file that we do not see. */
function isPointer(body: string): boolean {
  return body.length <= LONGEST_POINTER && /\w\.(?:md|txt)\b/.test(body);
}

/** With no `name`, the file name stands in, and findings about the agent are shown on the first line. */
function agentName(file: SourceFile, header: AgentHeader | undefined): Named {
  const written = filled(valueAt(header?.root, "name"));
  if (written) return nameOf(written);
  return { text: stemOf(file.path), span: { file: file.path, start: 0, end: lineEndAt(file.text, 0) } };
}
