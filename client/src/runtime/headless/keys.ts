// A service's address and key: from the options, else the file that they name, else the environment.
import { parseEnv } from "node:util";
import { t } from "@vscode/l10n";
import { readSource, UnreadableFile } from "#host";
import { RunError } from "../engine/problem.ts";
import type { ServiceOptions } from "./options.ts";

const VARIABLES = ["ANTHROPIC_API_KEY", "ANTHROPIC_BASE_URL", "OPENAI_API_KEY", "OPENAI_BASE_URL"];

type Access = Pick<ServiceOptions, "apiKey" | "baseUrl">;

export function accessTo(provider: "anthropic" | "openai", { apiKey, baseUrl, keysFile }: ServiceOptions): Access {
  // `--base-url "$LOCAL"` with the variable unset must not mean the vendor's service.
  if (baseUrl?.trim() === "")
    throw new RunError("usage", t("The address of the service is empty. Give one, or leave it out."));
  const accessIn = (variables: NodeJS.Dict<string>): Access => ({
    apiKey: variables[`${provider.toUpperCase()}_API_KEY`] || undefined,
    baseUrl: variables[`${provider.toUpperCase()}_BASE_URL`] || undefined,
  });
  const ambient = accessIn(process.env);
  const saved = accessIn(keysFile === undefined ? {} : readKeys(keysFile));
  // The file may have come with a repository, so the environment's key does not go to an address that only it names.
  const isFileAddress = baseUrl === undefined && saved.baseUrl !== undefined && saved.baseUrl !== ambient.baseUrl;
  return {
    apiKey: apiKey ?? saved.apiKey ?? (isFileAddress ? undefined : ambient.apiKey),
    baseUrl: baseUrl ?? saved.baseUrl ?? ambient.baseUrl,
  };
}

function readKeys(path: string): NodeJS.Dict<string> {
  let text: string;
  try {
    text = readSource(path).text;
  } catch (error) {
    throw error instanceof UnreadableFile ? new RunError("usage", `${path}: ${error.message}`) : error;
  }
  // Node's parser lets an indented comment, or any line with no `=`, swallow the name on the next line.
  const lines = text.split(/[\r\n]+/).filter((line) => VARIABLES.some((name) => line.includes(name)));
  const variables = Object.assign({}, ...lines.map((line) => parseEnv(line.trim())));
  if (VARIABLES.some((name) => variables[name])) return variables;
  throw new RunError(
    "usage",
    t("{0} sets none of these: {1}. Write each on a line, as NAME=VALUE.", path, VARIABLES.join(", ")),
  );
}
