// Loaded into the command with `--import`, to bring about what a test cannot arrange from outside on every system.
import fs from "node:fs";
import { syncBuiltinESMExports } from "node:module";

const { KILL_AFTER, DISK_FULL_AT, READ_ONLY, AS_TERMINAL } = process.env;
const { appendFileSync } = fs;
const failure = (code) => Object.assign(new Error(code), { code });

fs.appendFileSync = (file, line) => {
  const { type, role } = JSON.parse(line);
  if (`${type} ${role}` === DISK_FULL_AT) {
    appendFileSync(file, line.subarray(0, 40));
    throw failure("ENOSPC");
  }
  appendFileSync(file, line);
  if (KILL_AFTER?.split(",").includes(type)) process.kill(process.pid, "SIGKILL");
};
// Permissions do not bind an administrator, which a build machine often is.
if (READ_ONLY) {
  fs.mkdirSync = fs.writeFileSync = () => {
    throw failure("EROFS");
  };
}
syncBuiltinESMExports();

if (AS_TERMINAL) for (const stream of [process.stdin, process.stderr]) stream.isTTY = true;
