// The tests of a chain. They hold no prompt, only names that the chain must have.
import { t } from "@vscode/l10n";
import { noSettings } from "../../model/settings.ts";
import type { Format } from "../format.ts";
import { folderOf } from "../paths.ts";
import { chainPathsOf, TESTS_ENDING } from "./paths.ts";
import { INVALID_TEST, readTests } from "./read.ts";

export const testsFile: Format = {
  id: "tests",
  comments: "hash",
  mayClaim: (path) => TESTS_ENDING.test(path),
  // Other tools use the same ending, so it takes a chain nearby to make the file ours.
  claims({ path, text }, neighbours) {
    const [own = "", plain = ""] = chainPathsOf(path);
    if (neighbours.exists(own)) return true;
    if (!/^["']?cases["']?\s*:/m.test(text)) return false;
    if (/^["']?chain["']?\s*:.*\.(?:md|txt)\b/m.test(text) || neighbours.exists(plain)) return true;
    return neighbours.filesIn(folderOf(path)).some((other) => other.endsWith(".roles.md"));
  },
  claimsUnread: (path, neighbours) => neighbours.exists(chainPathsOf(path)[0] ?? ""),
  read(file, neighbours) {
    const problems = readTests(file, neighbours).reports.map((report) => ({ ...report, rule: INVALID_TEST }));
    const empty = { roles: [], personas: [], shared: [], inputs: [], references: [], settings: noSettings() };
    const hostNeed = t("It holds the tests of a chain. Run them with `rolechain test`.");
    return { chain: { ...empty, file: file.path, isNative: false, hostNeed, problems }, spell: () => undefined };
  },
};
