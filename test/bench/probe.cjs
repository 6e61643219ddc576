// Loaded into a process under measurement, to say what it has used: on request, or else as it ends.
const usage = () => {
  const { userCPUTime, systemCPUTime, maxRSS } = process.resourceUsage();
  return {
    cpu: (userCPUTime + systemCPUTime) / 1000,
    peak: maxRSS / 1024,
    resident: process.memoryUsage.rss() / 2 ** 20,
  };
};

if (process.send) {
  process.on("message", (message) => {
    if (message !== "collect") return process.send(usage());
    // Not on the command line, where a flag would void the bytecode that the command keeps.
    const { setFlagsFromString } = require("node:v8");
    setFlagsFromString("--expose-gc");
    require("node:vm").runInNewContext("gc")();
    setFlagsFromString("--no-expose-gc");
    process.send({ ...usage(), heap: process.memoryUsage().heapUsed / 2 ** 20 });
  });
} else {
  process.on("exit", () => require("node:fs").writeSync(2, `\n${JSON.stringify(usage())}`));
}
