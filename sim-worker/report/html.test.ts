import { expect, test } from "vitest";
import { html, styleElement } from "./html";

test("a value is escaped once, in text and in an attribute, however deep it is nested", () => {
  const text = `"'><&$&`;
  const escaped = "&#34;&#39;&#62;&#60;&#38;$&#38;";
  // prettier-ignore
  expect(`${html`<p title="${text}">${[html`<b>${[text]}</b>`, 0, false, null]}</p>`}`).toBe(
    `<p title="${escaped}"><b>${escaped}</b>0</p>`,
  );
});

test("a stylesheet cannot end its own element", () => {
  expect(() => styleElement("</style>")).toThrow("could end its own element");
});
