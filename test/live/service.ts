// Chooses the model service for the live tests: the one that the environment names, or a small model on this machine.
import type { TestProject } from "vitest/node";
import { serveModel } from "./ollama.ts";

const QUICK_MODEL = "HuggingFaceTB/SmolLM2-360M-Instruct";
/** It takes five times as long, but the quick one can hardly multiply, so it would tell nothing about our premise. */
const CAPABLE_MODEL = "HuggingFaceTB/SmolLM2-1.7B-Instruct";

/** A local server keeps requests waiting in line. */
const PATIENCE = ["--timeout", "1800"];

export interface Service {
  flags: string[];
  env: Record<string, string>;
}

export default async function setup({ provide, vite }: TestProject) {
  const { ROLECHAIN_LIVE_PROVIDER: provider, ROLECHAIN_LIVE_MODEL: model } = process.env;
  // A key that merely lies in the environment must not start paid requests.
  if (provider) {
    const own = new RegExp(`^(?:${provider}_(?:API_KEY|BASE_URL)|(?:HTTPS?|NO)_PROXY|NODE_EXTRA_CA_CERTS)$`, "i");
    const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => own.test(name)));
    provide("service", { flags: ["--provider", provider, ...(model ? ["--model", model] : []), ...PATIENCE], env });
    return;
  }
  const { address, name, stop } = await serveModel(
    model ?? (vite.config.mode === "premise" ? CAPABLE_MODEL : QUICK_MODEL),
  );
  provide("service", {
    flags: ["--provider", "openai", "--model", name, ...PATIENCE],
    env: { OPENAI_BASE_URL: `${address}/v1`, OPENAI_API_KEY: "dummy" },
  });
  return stop;
}
