import fc from "fast-check";
import { expect, test } from "vitest";
import { History } from "./history";

test("a drag is one step, and the next drag another", () => {
  const history = new History({ k: 1 });
  for (const [gesture, values] of [
    [{}, [2, 3, 4]],
    [{}, [5, 6]],
  ]) {
    for (const k of values) history.edit({ label: "k", gesture }, (draft) => (draft.k = k));
  }
  const undone = [1, 2].map(() => (history.undo(), history.value.k));
  expect(undone).toEqual([4, 1]);
  expect(history.undoLabel).toBeUndefined();
});

test("undoing back to a revision gives that revision, and a new edit never reuses one", () => {
  const history = new History({ k: 1 });
  history.edit({ label: "k" }, (draft) => (draft.k = 2));
  const saved = history.revision;
  history.undo();
  history.redo();
  expect(history.revision).toBe(saved);
  history.undo();
  history.edit({ label: "k" }, (draft) => (draft.k = 3));
  expect(history.revision).not.toBe(saved);
  expect(history.redoLabel).toBeUndefined();
});

test("an edit that changes nothing is no step", () => {
  const history = new History({ k: 1 });
  history.edit({ label: "k" }, (draft) => (draft.k = 1));
  expect(history.undoLabel).toBeUndefined();
});

test("any edits, however they are grouped, undo to the start and redo to the end", () => {
  const EDITS = [
    (draft, n) => (draft.k = n),
    (draft, n) => Object.assign(draft, { k: n, extra: { n } }),
    (draft) => delete draft.extra,
    (draft, n) => draft.list.push(n),
    (draft, n) => draft.list.splice(n % 3, 1),
    (draft, n) => draft.list.length > 0 && (draft.list[0] = n),
  ];
  fc.assert(
    fc.property(
      fc.array(fc.tuple(fc.nat(EDITS.length - 1), fc.nat(9), fc.boolean()), { maxLength: 30 }),
      (edits) => {
        const history = new History({ k: 0, list: [1, 2] });
        let gesture = {};
        for (const [kind, n, letGo] of edits) {
          history.edit({ label: "edit", gesture }, (draft) => EDITS[kind](draft, n));
          if (letGo) gesture = {};
        }
        const end = history.value;
        while (history.undoLabel) history.undo();
        expect(history.value).toEqual({ k: 0, list: [1, 2] });
        while (history.redoLabel) history.redo();
        expect(history.value).toEqual(end);
      },
    ),
    { numRuns: 500 },
  );
});

const MEGABYTE = 2 ** 20;
const recording = (megabytes) => ({ t: new Float64Array((megabytes * MEGABYTE) / 8) });

function stepsKept(history) {
  let steps = 0;
  for (; history.undoLabel; steps++) history.undo();
  return steps;
}

test.each([
  [1, 3],
  [5, 1],
])("of ten recordings of %i MB that were replaced, 3.5 MB of history keeps %i", (size, kept) => {
  const history = new History({ take: recording(size) }, 3.5 * MEGABYTE);
  const takes = Array.from({ length: 10 }, () => recording(size));
  for (const take of takes) history.edit({ label: "take" }, (draft) => (draft.take = take));
  expect(stepsKept(history)).toBe(kept);
  expect(takes.findIndex(({ t }) => t === history.value.take.t)).toBe(9 - kept);
});

test("a recording that is still in use costs the history nothing", () => {
  const { t } = recording(5);
  const history = new History({ take: { t, name: 0 } }, MEGABYTE);
  for (let name = 1; name <= 10; name++) {
    history.edit({ label: "name" }, (draft) => (draft.take = { t, name }));
  }
  expect(stepsKept(history)).toBe(10);
});

test("the last 1,000 small steps are kept", () => {
  const history = new History({ k: 0 });
  for (let k = 1; k <= 1200; k++) history.edit({ label: "k" }, (draft) => (draft.k = k));
  expect([stepsKept(history), history.value.k]).toEqual([1000, 200]);
});
