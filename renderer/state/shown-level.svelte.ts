import { watch } from "runed";
import type { LevelDrawing } from "../../sim-worker/level/drawing";
import { LatestJob } from "../../sim-worker/protocol/client";
import { notices } from "../ui/notices.svelte";
import { doc } from "./document.svelte";
import { workers } from "./workers";

const NOT_DRAWN = "The level cannot be drawn";

/** The preset's level as every view draws it. It is made again only for another mesh or other roles. */
class ShownLevel {
  private readonly file = $derived(doc.preset.level?.file);
  private readonly sample = $derived(doc.preset.level?.sample);
  private readonly roles = $derived(doc.preset.level?.roles);
  private made = $state.raw<{ source: unknown; drawing: LevelDrawing }>();

  /** The level without its roles and start. It is the same object until another level comes. */
  readonly bare = $derived(
    this.file ? { file: this.file } : this.sample && { sample: this.sample },
  );
  /** It stays while new roles are drawn, but never stands in for another level. */
  readonly drawing = $derived(
    this.made?.source === (this.file ?? this.sample) ? this.made?.drawing : undefined,
  );
  /** The height over which the editors leave it out. Another level starts whole. */
  ceiling = $derived.by(() => {
    void this.bare;
    return Infinity;
  });

  constructor() {
    const job = new LatestJob(workers.level, "levelDrawing", (outcome) => {
      const { file, sample } = outcome.input.level;
      if ("error" in outcome) notices.error(NOT_DRAWN, outcome.error);
      else if ((file ?? sample) === (this.file ?? this.sample))
        this.made = { source: file ?? sample, drawing: outcome.output };
    });
    $effect.root(() => {
      watch([() => this.bare, () => this.roles], ([bare, roles]) => {
        if (!this.drawing) this.made = undefined;
        notices.withdraw(NOT_DRAWN);
        if (bare) job.request({ level: { ...bare, roles } });
        else job.withdraw();
      });
    });
  }
}

export const shownLevel = new ShownLevel();
