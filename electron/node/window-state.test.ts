import { expect, test } from "vitest";
import { placeWindow } from "./window-state";

const primary = { x: 0, y: 25, width: 1920, height: 1055 };
const left = { x: -2560, y: 0, width: 2560, height: 1440 };
const onLeft = { x: -2400, y: 100, width: 2000, height: 900, maximized: true };

test("a window comes back where it was on a second display", () => {
  expect(placeWindow(onLeft, [primary, left])).toEqual({ ...onLeft, useContentSize: false });
});

test("a window whose display has gone is moved onto the primary one and shrunk to fit", () => {
  expect(placeWindow(onLeft, [primary])).toMatchObject({ x: 0, y: 100, width: 1920, height: 900 });
});

test("a window across two displays goes to the one that held more of it", () => {
  const across = { x: -900, y: -50, width: 1300, height: 800, maximized: false };
  expect(placeWindow(across, [primary, left])).toMatchObject({ x: -1300, y: 0 });
});

test.each([undefined, "wide", { ...onLeft, x: null }, { ...onLeft, width: 0 }])(
  "stored state %j gives the first-run size",
  (stored) => {
    const placement = { width: 1440, height: 900, maximized: false, useContentSize: true };
    expect(placeWindow(stored, [primary, left])).toEqual(placement);
  },
);

test("on a small display the first window keeps a page of 1280×720 and is maximized", () => {
  const placement = placeWindow(undefined, [{ x: 0, y: 0, width: 1280, height: 680 }]);
  expect(placement).toEqual({ width: 1280, height: 720, maximized: true, useContentSize: true });
});
