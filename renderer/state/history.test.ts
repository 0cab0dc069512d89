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
