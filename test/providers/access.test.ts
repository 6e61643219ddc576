// How a service is reached: its address, a proxy, and a file of keys. Every name here is made to resolve to loopback.
import dns from "node:dns";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { createServer, type IncomingMessage, type RequestListener } from "node:http";
import { type AddressInfo, connect } from "node:net";
import { join } from "node:path";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { askModel } from "../../client/src/runtime/engine/ask.ts";
import { accessTo } from "../../client/src/runtime/headless/keys.ts";
import { connectProvider } from "../../client/src/runtime/providers/index.ts";
import { tempFolder } from "../support/cli.ts";
import { chunk, stream } from "../support/model-frames.ts";
import { TEST_KEY } from "../support/model-server.ts";
import { modelServer, project, RUN_TRIP, TRIP } from "../support/runs.ts";

async function listening(listener: RequestListener) {
  const server = createServer(listener).listen(0, "127.0.0.1");
  await once(server, "listening");
  onTestFinished(() => void server.close().closeAllConnections());
  return { server, host: `127.0.0.1:${(server.address() as AddressInfo).port}` };
}

function withEnvironment(variables: Record<string, string>) {
  for (const name of Object.keys(process.env))
    if (/_proxy$|^(?:openai|anthropic)_/i.test(name)) vi.stubEnv(name, undefined);
  for (const [name, value] of Object.entries(variables)) vi.stubEnv(name, value);
  onTestFinished(() => void vi.unstubAllEnvs());
}

async function send(name: "anthropic" | "openai", baseUrl: string) {
  const provider = await connectProvider({ name, baseUrl, apiKey: TEST_KEY });
  const request = { model: "small", system: ["Be brief."], messages: [{ from: "user" as const, text: "Go." }] };
  return provider.send(request, { signal: new AbortController().signal, onText() {} });
}

test.each(["", "/", "/chat/completions"])(
  "Azure's address with '%s' keeps its query, and names the model",
  async (tail) => {
    const seen: IncomingMessage[] = [];
    const { host } = await listening((request, response) => {
      seen.push(request);
      response.end(stream(chunk({ content: "Hello." }, "stop")).raw);
    });
    const baseUrl = `http://${host}/openai/deployments/desk${tail}?api-version=2024-10-21`;
    const provider = await connectProvider({ name: "openai", baseUrl, apiKey: TEST_KEY });
    expect(await askModel(provider, { system: "Greet.", text: "Go." }, { signal: new AbortController().signal })).toBe(
      "Hello.",
    );
    expect(seen.map(({ url, headers }) => [url, headers["api-key"]])).toEqual([
      ["/openai/deployments/desk/chat/completions?api-version=2024-10-21", TEST_KEY],
    ]);
  },
);

test("a list of models that stalls after its headers is given up", async () => {
  const { host } = await listening((_, response) =>
    response.writeHead(200, { "content-type": "application/json" }).write("{"),
  );
  const provider = await connectProvider({ name: "openai", baseUrl: `http://${host}/v1`, timeout: 0.2 });
  await expect(provider.listModels()).rejects.toThrow("did not list its models in 0.2 s");
});

test("a redirect does not take a prompt to another host", async () => {
  const model = await modelServer();
  const { host } = await listening((_, response) =>
    response.writeHead(307, { location: `${model.url}/v1/messages` }).end(),
  );
  await expect(send("anthropic", `http://${host}`)).rejects.toThrow(`leads to ${model.url}`);
  expect(model.requests).toEqual([]);
});

describe.each(["anthropic", "openai"] as const)("%s and a proxy", (name) => {
  async function behindProxy() {
    const { lookup } = dns;
    const spy = vi.spyOn(dns, "lookup").mockImplementation((_, ...rest) => lookup("127.0.0.1", ...rest));
    onTestFinished(() => spy.mockRestore());
    const { port } = new URL((await modelServer()).url);
    const tunnels: string[] = [];
    const { server, host } = await listening((_, response) => response.writeHead(405).end());
    server.on("connect", ({ url, headers }, socket) => {
      tunnels.push(`${url.replace(`:${port}`, "")} ${headers["proxy-authorization"] ?? ""}`.trim());
      if (url.endsWith(":443")) return void socket.end("HTTP/1.1 407 Proxy Authentication Required\r\n\r\n");
      socket.write("HTTP/1.1 200 OK\r\n\r\n");
      socket.pipe(connect(Number(port), "127.0.0.1")).pipe(socket);
      onTestFinished(() => void socket.destroy());
    });
    const at = (hostname: string) => `http://${hostname}:${port}${name === "openai" ? "/v1" : ""}`;
    return { proxy: host, tunnels, at };
  }

  test("HTTP_PROXY is used, but not for NO_PROXY or for loopback", async () => {
    const { proxy, tunnels, at } = await behindProxy();
    withEnvironment({ HTTP_PROXY: proxy, NO_PROXY: ".inside.test" });
    for (const host of ["models.test", "models.inside.test", "localhost", "127.0.0.1"])
      expect((await send(name, at(host))).stop).toBe("end");
    expect(tunnels).toEqual(["models.test"]);
  });

  test("HTTPS_PROXY gets its password, and its refusal is shown", async () => {
    const { proxy, tunnels } = await behindProxy();
    withEnvironment({ HTTPS_PROXY: `http://ann:pw@${proxy}` });
    await expect(send(name, "https://models.test")).rejects.toThrow(/Proxy.*407/);
    expect(tunnels).toEqual([`models.test:443 Basic ${btoa("ann:pw")}`]);
  });
});

describe("a file of keys", () => {
  const AMBIENT = { OPENAI_API_KEY: "ambient", OPENAI_BASE_URL: "http://127.0.0.1:1" };

  test.each([
    ['# Mine\r\nexport OPENAI_API_KEY="saved"\r\n', "saved", "http://127.0.0.1:1"],
    ["\ufeffOPENAI_API_KEY=saved # work\nOPENAI_BASE_URL=http://127.0.0.1:2", "saved", "http://127.0.0.1:2"],
    [Buffer.from("\ufeffOPENAI_API_KEY = saved\r\n", "utf16le"), "saved", "http://127.0.0.1:1"],
    [
      "A=1\n \n  # OPENAI_API_KEY comes next\nOPENAI_API_KEY=saved\t\n #OPENAI_API_KEY=old",
      "saved",
      "http://127.0.0.1:1",
    ],
    ["ANTHROPIC_API_KEY=other\nOPENAI_API_KEY=\n", "ambient", "http://127.0.0.1:1"],
    ["OPENAI_BASE_URL=http://127.0.0.1:2\n", undefined, "http://127.0.0.1:2"],
  ])("%j gives the key %s for %s", (content, apiKey, baseUrl) => {
    withEnvironment(AMBIENT);
    const keysFile = join(tempFolder(), "keys.env");
    writeFileSync(keysFile, content);
    expect(accessTo("openai", { keysFile })).toEqual({ apiKey, baseUrl });
  });

  test.each([
    ["absent.env", /absent\.env: There is no such file/],
    ["bare.env", /bare\.env sets none of these: ANTHROPIC_API_KEY/],
  ])("%s is refused", (name, message) => {
    const keysFile = join(tempFolder({ "bare.env": "sk-only-a-key\n" }), name);
    expect(() => accessTo("openai", { keysFile })).toThrow(message);
  });

  test("is read only when it is named, and only for our own variables", async () => {
    const keys = `ANTHROPIC_API_KEY=${TEST_KEY}\nNODE_OPTIONS=--bogus\nLC_ALL=ru_RU\nANTHROPIC_CUSTOM_HEADERS=X-Saved: 1\n`;
    const { cli, model } = await project(TRIP, { ".env": keys });
    const keyless = { env: { ANTHROPIC_API_KEY: "" } };
    expect(await cli(RUN_TRIP, keyless)).toMatchObject({ code: 2, stderr: expect.stringContaining("--keys-file") });
    const { code, stderr } = await cli([...RUN_TRIP, "--keys-file", ".env"], keyless);
    expect([code, stderr, model.requests[0].headers["x-saved"]]).toEqual([
      0,
      expect.stringContaining("Run "),
      undefined,
    ]);
  });
});
