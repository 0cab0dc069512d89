import tokens from "../../common/tokens.css?raw";
import { html, styleElement, type Content, type Markup } from "./html";
import layout from "./report.css?raw";

export interface Section {
  id: string;
  title: string;
  body: Content;
}

const BOTH_COLORS = /light-dark\((#\w+), (#\w+)\)/g;

/** The app switches theme by script. Here the reader's system chooses, and paper is light. */
function stylesheet(): string {
  // Each colour is written out, since a report may be read in a browser that lacks light-dark().
  const [dark, light] = ["$2", "$1"].map((side) => tokens.replace(BOTH_COLORS, side));
  const lightMedia = "@media print, (prefers-color-scheme: light)";
  return `${dark} ${lightMedia} { ${light} :root { color-scheme: light; } } ${layout}`
    .replace(/\/\*.*?\*\//gs, "")
    .replace(/\s+/g, " ");
}

/** Allows that one stylesheet, and nothing else at all. */
async function securityPolicy(css: string): Promise<string> {
  const digest = await crypto.subtle.digest("SHA-256", new TextEncoder().encode(css));
  const hash = btoa(String.fromCharCode(...new Uint8Array(digest)));
  return `default-src 'none'; style-src 'sha256-${hash}'; base-uri 'none'; form-action 'none'`;
}

export async function page(name: string, lead: Content, sections: Section[]): Promise<Markup> {
  const css = stylesheet();
  return html`<!doctype html>
    <html lang="en">
      <head>
        <meta charset="utf-8" />
        <meta http-equiv="Content-Security-Policy" content="${await securityPolicy(css)}" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <title>${name} – Camfeel report</title>
        ${styleElement(css)}
      </head>
      <body>
        <header>
          <p class="overline">Camfeel camera report</p>
          <h1 dir="auto">${name}</h1>
          ${lead}
        </header>
        <nav aria-label="Contents">
          ${sections.map(({ id, title }) => html`<a href="#${id}">${title}</a>`)}
        </nav>
        <main>
          ${sections.map(
            ({ id, title, body }) =>
              html`<section id="${id}">
                <h2>${title}</h2>
                ${body}
              </section>`,
          )}
        </main>
      </body>
    </html>`;
}
