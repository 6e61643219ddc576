// Puts the Russian bundle in the order of the source: drops what is no longer used, and leaves "" for what is new.
import { readFileSync, writeFileSync } from "node:fs";
import { bundleFile, findMessages } from "./translations.mjs";

const russian = JSON.parse(readFileSync(bundleFile, "utf8"));
const { messages } = findMessages();
const bundle = Object.fromEntries([...messages.keys()].map((message) => [message, russian[message] ?? ""]));
writeFileSync(bundleFile, `${JSON.stringify(bundle, null, 2)}\n`);

// A reworded message shows up in both lists, and its old translation is the place to start.
for (const [message, translation] of Object.entries(russian)) {
  if (!messages.has(message)) console.log(`Dropped: ${JSON.stringify(message)}: ${JSON.stringify(translation)}`);
}
const missing = [...messages].filter(([message]) => !bundle[message]);
for (const [message, path] of missing) console.log(`To translate, from ${path}: ${JSON.stringify(message)}`);
console.log(`Messages: ${messages.size}. Still to translate in l10n/bundle.l10n.ru.json: ${missing.length}.`);
