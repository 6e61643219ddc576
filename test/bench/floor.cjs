// The least that a linter on Node could do: read the files, and search them for 60 phrases with one expression.
const { readFileSync } = require("node:fs");

const [phrases, ...files] = process.argv.slice(2);
const pattern = new RegExp(phrases, "giu");
for (const file of files) console.log(file, readFileSync(file, "utf8").match(pattern)?.length ?? 0);
