import type { Edit, SourceFile } from "../../language/span.ts";
import type { Intent } from "../../model/chain.ts";
import { plainPassage } from "../../prose/passage.ts";
import { readProse } from "../../prose/read-prose.ts";
import { entryOf, filled, valueAt } from "../data/tree.ts";
import type { Format } from "../format.ts";
import { readHosted } from "../joints/index.ts";
import { spellAgentRename } from "../joints/uses.ts";
import { agentEntry } from "../project/catalogue.ts";
import { isInstalledAgent, isLooseAgent } from "../project/kinds.ts";
import { identitySentences } from "../prompt/identity.ts";
import { spellIdentity } from "../prompt/rename.ts";
import { spellInProse } from "../prompt/spell.ts";
import { agentChain } from "./agent-chain.ts";
import { claudeProblems, slugOf } from "./claude-problems.ts";
import { claudeHeader } from "./dialects.ts";
import { isDocument } from "./places.ts";

/** A Claude Code subagent. It works alone, and its result goes to whoever called it. */
export const claudeSubagent: Format = {
  id: "claude-subagent",
  comments: "html",
  mayClaim: (path) => path.endsWith(".md"),
  claims: (file, neighbours) =>
    isInstalledAgent(file.path, neighbours) ? isMeantAsAgent(file) : isLooseAgent(file, neighbours),
  claimsUnread: (path, neighbours) => isInstalledAgent(path, neighbours) && !isDocument(path),
  read(file, neighbours) {
    const header = claudeHeader(file);
    const hosted = readHosted(file, neighbours, { host: "claude", kind: "agent", header });
    const chain = agentChain(file, header, hosted, "handoff", claudeProblems(file, header, neighbours));
    const spell = (intent: Intent): Edit[] | undefined => {
      if (intent.kind !== "rename-persona") return spellInProse(intent);
      const isNamed = filled(valueAt(header?.root, "name")) !== undefined;
      return [
        ...(isNamed ? spellAgentRename(agentEntry(file, neighbours), slugOf(intent.name), neighbours) : []),
        ...spellIdentity(intent.persona, intent.name),
      ];
    };
    return { chain, spell, links: hosted.links, calls: hosted.calls };
  },
};

/** Claude Code takes a file with no name for documentation. So do we, unless it reads like an agent. */
function isMeantAsAgent(file: SourceFile): boolean {
  const header = claudeHeader(file);
  if (header?.opening.start === 0 && entryOf(header.root, "name")) return true;
  if (isDocument(file.path)) return false;
  const settings = header ? file.text.slice(header.content.start, header.content.end) : "";
  if (/^(?:#+ )?(?:name|description|tools|model):/m.test(settings)) return true;
  const prose = readProse(plainPassage(file, header?.bodyStart));
  return prose.sentences.some((sentence, index) => {
    const opensSection = index === 0 || prose.sentences[index - 1]?.line.kind === "heading";
    const saysYouAre = opensSection && sentence.lexicon.identity.openers.endAt(sentence.tokens, 0) > 0;
    return saysYouAre && identitySentences({ ...prose, sentences: [sentence] }).length > 0;
  });
}
