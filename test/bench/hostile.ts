import { join } from "node:path";
import { DENSE_FIGURES, HOSTILE } from "../hostile/inputs.ts";
import { atMost, CLI, execute, figure, quantile, type Row, writeFiles } from "./measure.ts";

export async function* hostileRows(scratch: string): AsyncGenerator<Row> {
  const times: { name: string; cpu: number; wall: number }[] = [];
  for (const [name, make] of Object.entries(HOSTILE)) {
    const file = make();
    const cwd = writeFiles(join(scratch, `hostile-${times.length}`), [file]);
    const began = performance.now();
    const { cpu } = await execute({ cwd, command: [process.execPath, CLI, "lint", file[0]] });
    times.push({ name, cpu, wall: performance.now() - began });
  }
  const median = quantile(
    times.map(({ cpu }) => cpu),
    0.5,
  );
  yield { work: `${times.length} hostile files of up to 1 MB, one run each`, measured: figure(median, "ms") };
  for (const { name, cpu } of times.sort((a, b) => b.cpu - a.cpu).filter(({ cpu }, rank) => rank < 3 || cpu > 1000)) {
    yield atMost(`of those, ${name}`, cpu, 1000, "ms");
  }
  yield atMost("the slowest by the clock", Math.max(...times.map(({ wall }) => wall)), 1000, "ms");

  for (const [name, dense] of Object.entries(DENSE_FIGURES)) {
    const cwd = writeFiles(join(scratch, "figures"), [["case.jsonl", JSON.stringify(dense)]]);
    const job = { cwd, command: [process.execPath, CLI, "check", "case.jsonl"] };
    const samples = [await execute(job), await execute(job), await execute(job)].map(({ cpu }) => cpu);
    yield atMost(`a checkpoint on 200 KB of ${name}`, quantile(samples, 0.5), 1000, "ms");
  }
}
