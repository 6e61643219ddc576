import { once } from "node:events";
import { type AddressInfo, createServer } from "node:net";

/** For a program that cannot be told to choose a loopback port itself. */
export async function freePort(): Promise<number> {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;
  await new Promise((resolve) => server.close(resolve));
  return port;
}
