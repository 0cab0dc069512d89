import { parsePreset } from "../../presets/parse";
import { serializePreset } from "../../presets/serialize";
import { doc } from "../document/document.svelte";
import { open, save } from "../document/files";
import { Recovery } from "../document/recovery";
import { host } from "../host/current";
import type { MenuCommand } from "../host/host";
import { runCommand } from "./commands";
import { notices } from "./notices.svelte";

const recovery = new Recovery((error) => {
  notices.error("No recovery copy is being kept", `Save often. ${String(error)}`);
});

async function restoreUnsavedWork(): Promise<void> {
  const copy = await recovery.start(!host.startsWithFile);
  if (!copy) return;
  try {
    const { preset } = parsePreset(serializePreset(copy.preset), "The recovery copy");
    doc.load(preset, copy.file, { unsaved: true });
    notices.confirm("Your unsaved changes were restored");
  } catch (error) {
    // A newer Camfeel may be able to read it, so it must not be overwritten.
    await recovery.takeNewId();
    throw error;
  }
}

async function onMenuCommand(command: MenuCommand): Promise<void> {
  if (command !== "save-and-close" && command !== "discard-and-close") return runCommand(command);
  if (command === "save-and-close" && !(await save())) return;
  await recovery.discard();
  host.close();
}

/** Brings back unsaved work, then keeps the host and the recovery copy in step with the document. */
export async function connectHost(): Promise<void> {
  await restoreUnsavedWork().catch((error: unknown) => {
    notices.error("Earlier unsaved work could not be looked up", String(error));
  });
  $effect.root(() => {
    const name = $derived(doc.file?.name ?? doc.preset.name);
    $effect(() => host.setStatus({ name, dirty: doc.dirty }));
    $effect(() => {
      recovery.keep(doc.dirty ? { preset: doc.preset, file: doc.file, savedAt: Date.now() } : null);
    });
  });
  host.listen({ command: (name) => void onMenuCommand(name), open: (read) => void open(read) });
}
