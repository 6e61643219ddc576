// The values that a person or a program gives for a chain's inputs. None is dropped, and none gives way to a default.
import { t } from "@vscode/l10n";
import type { Plan, PlanInput } from "#compiler";
import { groupBy, nameKey } from "#language";
import { RunError } from "./problem.ts";

export interface InputPart {
  text: string;
  /** The path of the file that the text was read from. */
  file?: string;
}

/** A name may come more than once, and in any spelling. One that the plan lacks is kept, for `checkedInputs` to refuse. */
export function gatherInputs({ inputs }: Plan, given: (InputPart & { name: string })[]): Record<string, string> {
  const inputNamed = (name: string): Pick<PlanInput, "name" | "type" | "default"> =>
    inputs.find((input) => input.name === name) ??
    inputs.find((input) => nameKey(input.name) === nameKey(name)) ?? { name, type: "text" };
  const groups = groupBy(given, ({ name }) => inputNamed(name).name);
  return Object.fromEntries([...groups].map(([name, parts]) => [name, inputValue(inputNamed(name), parts)]));
}

/** Several parts are joined in order, each file under its name. Throws when a part is empty. */
export function inputValue(input: Pick<PlanInput, "name" | "type" | "default">, parts: InputPart[]): string {
  const { name, type } = input;
  const empty = parts.find(({ text }) => !text.trim());
  if (empty?.file !== undefined) {
    throw new RunError("usage", t('The file {0} is empty, so it gives the input "{1}" no value.', empty.file, name));
  }
  // With no default to stand in, an empty value is reported with the other inputs that are missing.
  if (empty && (input.default !== undefined || parts.length > 1)) {
    throw new RunError("usage", t('The value for the input "{0}" is empty. Fill it in, or leave it out.', name));
  }
  if (parts.length > 1 && type !== "text") {
    throw new RunError("usage", t('The input "{0}" takes one value, and is given more. Keep one of them.', name));
  }
  const files = parts.flatMap(({ file }) => file ?? []);
  const headed = ({ text, file }: InputPart): string =>
    file === undefined || parts.length === 1 ? text : `--- ${shortestName(file, files)} ---\n${text}`;
  return parts.map(headed).join("\n\n");
}

/** A path can tell the model service a person's name, so only as much of it is given as tells the files apart. */
function shortestName(file: string, files: string[]): string {
  const tail = (path: string, length: number): string => path.split(/[\\/]/).slice(-length).join("/");
  const others = files.filter((other) => tail(other, Infinity) !== tail(file, Infinity));
  let length = 1;
  while (others.some((other) => tail(other, length) === tail(file, length))) length++;
  return tail(file, length);
}
