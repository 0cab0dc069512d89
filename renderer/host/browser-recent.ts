import { createStore, get, set } from "idb-keyval";

const MAX_RECENT = 8;
const KEY = "handles";

const store = createStore("camfeel-recent", KEY);

/** Newest first. The list is a convenience, so where storage is off it is just empty. */
export async function recentHandles(): Promise<FileSystemFileHandle[]> {
  return (await get<FileSystemFileHandle[]>(KEY, store).catch(() => undefined)) ?? [];
}

export async function rememberHandle(handle: FileSystemFileHandle): Promise<void> {
  const earlier = await recentHandles();
  const isSame = await Promise.all(earlier.map((each) => each.isSameEntry(handle)));
  const others = earlier.filter((_, index) => !isSame[index]);
  await set(KEY, [handle, ...others].slice(0, MAX_RECENT), store).catch(() => undefined);
}
