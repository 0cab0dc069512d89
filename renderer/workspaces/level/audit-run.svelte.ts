import { DEFAULT_AUDIT } from "../../../presets/schema/audit";
import type { Preset } from "../../../presets/schema/preset";
import { JobWorker } from "../../../sim-worker/protocol/client";
import { sharedAudit, type AuditProgress } from "../../../sim-worker/protocol/shared-audit";
import type { Audit } from "../../../sim-worker/studies/audit/result";
import type { Spot } from "../../../sim-worker/studies/audit/spots";
import type { AuditFault } from "../../../sim-worker/studies/audit/words";
import { doc } from "../../state/document.svelte";
import { timeline } from "../../state/timeline.svelte";
import { workers } from "../../state/workers";
import { reporting } from "../../ui/reporting";

export interface AuditResult {
  /** As it was when the audit began. */
  preset: Preset;
  audit: Audit;
}

/** The latest audit. It runs on, and its result stays, while another workspace is open. */
class AuditRun {
  result = $state.raw<AuditResult | null>(null);
  /** Set while it runs. */
  progress = $state.raw<AuditProgress | null>(null);
  failure = $state.raw<{ preset: Preset; message: string } | null>(null);
  /** The one that is seen through the lens. */
  spot = $state.raw<Spot | null>(null);

  private team: JobWorker[] = [];
  private clicks = 0;

  constructor() {
    $effect.root(() => {
      // A level that is read again keeps its result, which then says that it is out of date.
      const subject = $derived.by(() => {
        const { level } = doc.preset;
        return JSON.stringify([doc.generation, level?.sample, level?.file?.name]);
      });
      $effect.pre(() => {
        void subject;
        this.stop();
        this.result = this.failure = this.spot = null;
      });
    });
  }

  async start(): Promise<void> {
    this.stop();
    const { preset } = doc;
    const cores = navigator.hardwareConcurrency || 1;
    const team = (this.team = Array.from({ length: cores }, () => new JobWorker()));
    const request = { preset, settings: preset.audit ?? DEFAULT_AUDIT };
    this.progress = { share: 0, done: 0, places: 0 };
    this.failure = null;
    try {
      const audit = await sharedAudit(request, team[0], team, (it) => (this.progress = it));
      this.result = { preset, audit };
      this.show(null);
    } catch (error) {
      this.failure = { preset, message: (error as Error).message };
    }
    this.stop();
  }

  /** Ends the workers, whose jobs are then never answered. An earlier result stays. */
  stop(): void {
    for (const worker of this.team.splice(0)) worker.close();
    this.progress = null;
  }

  show(spot: Spot | null): void {
    this.clicks++;
    this.spot = spot;
    timeline.resetZoom();
    if (spot) timeline.pauseAt(spot.time);
  }

  /** For a place that is not among the worst. */
  async showPlace(index: number, fault: AuditFault | null): Promise<void> {
    const { result } = this;
    if (!result) return;
    const { preset, audit } = result;
    const click = ++this.clicks;
    const request = { preset, fault, place: audit.places[index], outcome: audit.outcomes[index] };
    await reporting("That place cannot be shown", async () => {
      const spot = await workers.interactive.run("auditSpot", request);
      if (click === this.clicks && result === this.result) this.show(spot);
      return true;
    });
  }
}

export const auditRun = new AuditRun();
