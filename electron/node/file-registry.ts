import { randomUUID } from "node:crypto";

export interface KnownFile {
  id: string;
  path: string;
}

/** The files that the user chose, under ids that the page can hold but cannot make up. */
export class FileRegistry {
  private readonly paths: Map<string, string>;

  constructor(known: readonly KnownFile[] = []) {
    this.paths = new Map(known.map(({ id, path }) => [id, path]));
  }

  /** The same path always gets the same id. */
  register(path: string): KnownFile {
    for (const [id, knownPath] of this.paths) if (knownPath === path) return { id, path };
    const id = randomUUID();
    this.paths.set(id, path);
    return { id, path };
  }

  pathOf(id: string): string | undefined {
    return this.paths.get(id);
  }
}
