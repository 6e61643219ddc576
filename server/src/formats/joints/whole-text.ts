// All that an agent is told: its own file, the skills that it loads and the documents that it is sent to.
import type { SourceFile } from "../../language/span.ts";
import { headerOf } from "../agents/agent-index.ts";
import { valueAt } from "../data/tree.ts";
import type { Neighbours } from "../format.ts";
import { catalogueOf } from "../project/catalogue.ts";
import { projectOf } from "../project/project.ts";
import { namesIn } from "../project/tools.ts";

const MOST_NAMESAKES = 3;
const MOST_FILES = 30;

/** Undefined when a skill that it loads is not in the project, so that anything may be said there. */
export function wholeTextOf(file: SourceFile, neighbours: Neighbours): string | undefined {
  const skills = namesIn(file, valueAt(headerOf(file)?.root, "skills")).map(({ text }) =>
    catalogueOf("skill", file.path, neighbours).called(text),
  );
  if (skills.some((namesakes) => namesakes.length === 0)) return undefined;
  const project = projectOf(file.path, neighbours);
  const documents = [...new Set(file.text.match(/[\w-]{1,80}\.(?:md|json|ya?ml)\b/g))]
    .map(project.named)
    .filter((paths) => paths.length <= MOST_NAMESAKES)
    .flat()
    .slice(0, MOST_FILES)
    .flatMap((path) => neighbours.read(path) ?? []);
  return [file, ...skills.flat().map((skill) => skill.file), ...documents].map(({ text }) => text).join("\n");
}
