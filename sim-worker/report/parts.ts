import { html, type Content, type Markup } from "./html";

const SIGNS = { pass: "✓", warning: "!", error: "✕" };

export type Status = keyof typeof SIGNS;

/** A sign and words, so that it never rests on colour alone. */
export function status(kind: Status, words: Content): Markup {
  return html`<span class="status ${kind}"><i aria-hidden="true">${SIGNS[kind]}</i>${words}</span>`;
}

export function note(words: Content): Markup {
  return html`<p class="note">${words}</p>`;
}

export function code(text: string): Markup {
  return html`<code>${text}</code>`;
}

export function unitAfter(unit: string | undefined): Content {
  return unit && [unit !== "°" && " ", html`<span class="unit">${unit}</span>`];
}

/** Each row is headed by its first cell. `kind` picks the columns' widths and alignment. */
export function table(kind: string, headings: string[], rows: Content[][]): Markup {
  return html`<table class="${kind}">
    <thead>
      <tr>
        ${headings.map((heading) => html`<th scope="col">${heading}</th>`)}
      </tr>
    </thead>
    <tbody>
      ${rows.map(
        ([first, ...cells]) =>
          html`<tr>
            <th scope="row">${first}</th>
            ${cells.map((cell) => html`<td>${cell}</td>`)}
          </tr>`,
      )}
    </tbody>
  </table>`;
}

/** A figure, or `missing` where the run has none or it overflowed. */
export function figure(
  value: number | null,
  format: (value: number) => string,
  missing = "–",
): string {
  return value !== null && Number.isFinite(value) ? format(value) : missing;
}

export function quoted(name: string): Markup {
  return html`“<bdi>${name}</bdi>”`;
}
