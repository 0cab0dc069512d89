import { expect, test } from "vitest";
import { startShell } from "../tests/support/shell";

test("the window loads a URL that the scheme serves under the content security policy", async () => {
  const { protocol, contents } = await startShell();
  const [scheme, handle] = protocol.handle.mock.lastCall;
  expect(protocol.registerSchemesAsPrivileged.mock.lastCall[0]).toMatchObject([
    { scheme, privileges: { standard: true, secure: true } },
  ]);
  const response = await handle({ url: contents.frame.url });
  expect(await response.text()).toBe("home");
  expect(response.headers.get("content-security-policy")).toContain("default-src 'none'");
  expect((await handle({ url: `${scheme}://other/` })).status).toBe(404);
});
