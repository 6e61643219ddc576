import type { Edit, SourceFile } from "../../language/span.ts";
import type { Chain, Intent } from "../../model/chain.ts";
import type { Format, ParsedFile } from "../format.ts";
import { readPrompt } from "../prompt/read-prompt.ts";
import { readSettings } from "./settings.ts";
import { spellName, spellSetting } from "./settings-edits.ts";

export const roleFile: Format = {
  id: "role-file",
  comments: "html",
  mayClaim: (path) => /\.roles\.md$/i.test(path),
  claims: () => true,
  read(file) {
    const { settings, problems, bodyStart } = readSettings(file);
    const body = readPrompt(file, bodyStart, { settings });
    const chain = { ...body.chain, problems: [...problems, ...body.chain.problems] };
    return { chain, spell: (intent) => spell(file, body, intent) };
  },
};

function spell(file: SourceFile, body: ParsedFile, intent: Intent): Edit[] | undefined {
  switch (intent.kind) {
    case "set-keep":
      return spellSetting(file, { kind: "keep", name: intent.name, on: intent.on });
    case "set-approve":
      return spellSetting(file, {
        kind: "approve",
        role: (intent.role.settings ?? intent.role).name.text,
        on: intent.on,
      });
    case "make-input": {
      const { name, description, passage, range } = intent;
      const declaration = spellSetting(file, { kind: "input", name, description, default: intent.default });
      return declaration && [...declaration, ...passage.replace(range, `{{${name}}}`)];
    }
    case "rename-persona": {
      const edits = body.spell(intent);
      return edits && [...renameInSettings(file, body.chain, intent), ...edits];
    }
    case "replace-name":
      return spellName(file, intent.name, intent.text);
    default:
      return body.spell(intent);
  }
}

function renameInSettings(
  file: SourceFile,
  chain: Chain,
  { persona, name }: Extract<Intent, { kind: "rename-persona" }>,
): Edit[] {
  const bodyStart = (chain.shared[0] ?? chain.roles[0]?.prose[0])?.passage.locate({ start: 0, end: 0 }).start ?? 0;
  return chain.references
    .filter(
      ({ form, target, name: { span } }) =>
        span.start < bodyStart && form !== "number" && target?.kind === "role" && persona.roles.includes(target.role),
    )
    .flatMap((reference) => spellName(file, reference.name, name));
}
