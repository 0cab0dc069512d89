import { rmSync, writeFileSync } from "node:fs";
import { request } from "node:http";
import { Server } from "node:net";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { expect, onTestFinished, test, vi } from "vitest";
import { InputError } from "../common/input-error";
import { FileError } from "../electron/node/file-error";
import { tempFolder } from "../electron/node/temp-folder.test-support";
import { numberOption, PORT } from "./options";
import { serve } from "./serve";

const NAME = "chase & #1 é.json";

async function start({ withFile = false, ...options } = {}) {
  const folder = tempFolder({ "page/index.html": "home", [NAME]: "preset", "other.json": "" });
  const file = withFile ? join(folder, NAME) : undefined;
  const host = await serve({ root: join(folder, "page"), port: 0, file, ...options });
  onTestFinished(() => host.close());
  const url = new URL(host.url);

  // Unlike fetch, this sends the path and the Host header as they are given.
  const ask = (path, settings = {}) =>
    new Promise((resolve, reject) => {
      request(url, { path, agent: false, ...settings }, async (response) => {
        const body = await text(response);
        resolve({ status: response.statusCode, headers: response.headers, body });
      })
        .on("error", reject)
        .end();
    });
  return { host, url, port: Number(url.port), file, ask };
}

test("the page is served on loopback alone, under the content security policy", async () => {
  const listen = vi.spyOn(Server.prototype, "listen");
  const { host, port, ask } = await start();
  expect(listen.mock.contexts.at(-1).address().address).toBe("127.0.0.1");
  expect(host.url).toBe(`http://127.0.0.1:${port}/`);
  const { body, headers } = await ask("/?open=x");
  expect(body).toBe("home");
  expect(headers["content-security-policy"]).toContain("script-src 'self' 'wasm-unsafe-eval';");
});

test("HEAD gives the length and no body", async () => {
  const reply = await (await start()).ask("/", { method: "HEAD" });
  expect(reply).toMatchObject({ status: 200, headers: { "content-length": "4" }, body: "" });
});

test.each(["POST", "PUT", "DELETE", "OPTIONS"])("%s is refused", async (method) => {
  expect((await (await start()).ask("/", { method })).status).toBe(405);
});

test.each([
  ["localhost:8000", 200],
  ["site.test", 403],
  ["127.0.0.1.site.test", 403],
])("Host %s gets status %d", async (host, status) => {
  expect((await (await start()).ask("/", { headers: { host } })).status).toBe(status);
});

test("the URL names the file, and its token fetches the file as it is now", async () => {
  const { url, file, ask } = await start({ withFile: true });
  const path = `/file/${url.searchParams.get("open")}`;
  expect(url.searchParams.get("name")).toBe(NAME);
  expect((await ask(path)).body).toBe("preset");
  writeFileSync(file, "edited");
  expect((await ask(path)).body).toBe("edited");
  rmSync(file);
  expect(await ask(path)).toMatchObject({ status: 404, body: expect.stringContaining(NAME) });
});

test("neither another run's token nor a path reaches a user's file", async () => {
  const { url, ask } = await start({ withFile: true });
  const other = await start({ withFile: true });
  for (const path of [
    `/file/${other.url.searchParams.get("open")}`,
    `/file/${url.searchParams.get("open")}/../other.json`,
    "/file/",
    "/../other.json",
  ]) {
    expect((await ask(path)).status, path).toBe(404);
  }
});

test("a missing file or build is refused before the server starts", async () => {
  await expect(start({ file: join(tempFolder(), "gone.json") })).rejects.toThrow(FileError);
  await expect(start({ root: tempFolder() })).rejects.toThrow("not built");
});

test("a port that was asked for and is taken is an error, until it is closed", async () => {
  const { host, port } = await start();
  const error = await start({ port }).catch((thrown) => thrown);
  expect(error).toBeInstanceOf(InputError);
  expect(error.message).toContain(`Port ${port} is in use.`);
  await host.close();
  expect((await start({ port })).port).toBe(port);
});

test.each(["-1", "1.5", "65536", "x"])("--port %s is refused", (port) => {
  expect(() => numberOption(PORT)(port)).toThrow("must be a whole number from 0 to 65535");
});

test("with no port given, each server takes one of the fixed ports", async () => {
  const ports = [(await start({ port: undefined })).port, (await start({ port: undefined })).port];
  expect(ports.map((port) => Math.floor(port / 10) * 10)).toEqual([17320, 17320]);
});
