import { formatAspect } from "../../../common/aspect";
import type { Subject } from "../../../presets/cameras";
import type { Camera } from "../../../presets/schema/camera";
import {
  PICTURE_GOAL_NAMES,
  PICTURE_GOALS,
  type Goals,
  type PictureGoal,
} from "../../../presets/schema/goals";
import type { Scenario } from "../../../presets/schema/scenario";
import { isWithin } from "../../measure/goals";
import { pictureOf, type ShotFigures } from "../../measure/picture/picture";
import { isStableRun } from "../../measure/stability";
import { DEFAULT_FPS, runScenario, type Run } from "../../scenario/run";
import { onEachScreen } from "../picture/findings";

/** A scenario on its own frames, or at `fps`. */
interface Showing {
  scenario: Scenario;
  fps?: number;
}

/** A figure where it is highest. It is `null` if the camera is unstable there. */
export interface Worst {
  value: number | null;
  /** In words: the scenario, with the frame rate and screen shape if they are not the usual ones. */
  where: string;
}

interface Seen {
  shot: ShotFigures | null;
  where: string;
}

/**
 * Holds cameras to the picture's goals on the runs that a check does. They may differ only in their
 * timestep and follow. A search meets many of them twice, so each run's figures are kept.
 */
export class PictureJudge {
  private readonly showings: readonly Showing[];
  /** The one that failed last goes first, since it will most likely fail again. */
  private order: readonly Showing[];
  private readonly kept = new Map<string, Map<Showing, Seen[]>>();

  constructor(
    private readonly subject: Subject,
    /** Told how many cameras have been tried. */
    private readonly onTry?: (count: number) => void,
  ) {
    this.order = this.showings = subject.scenarios.flatMap((scenario) =>
      scenario.frames ? [{ scenario }, { scenario, fps: DEFAULT_FPS }] : { scenario },
    );
  }

  /** One of the goals that `camera` misses, or `null`. `run` is one of its runs that is at hand. */
  missed(camera: Camera, goals: Goals, run?: Run): PictureGoal | null {
    const names = PICTURE_GOAL_NAMES.filter((name) => goals[name] !== null);
    if (names.length === 0) return null;
    for (const showing of this.order) {
      const all = this.see(camera, showing, run);
      const missed = names.find((name) =>
        all.some(({ shot }) => !isWithin(shot && shot[PICTURE_GOALS[name]], goals[name])),
      );
      if (!missed) continue;
      this.order = [showing, ...this.order.filter((each) => each !== showing)];
      return missed;
    }
    return null;
  }

  worst(camera: Camera): Record<PictureGoal, Worst> {
    const all = this.showings.flatMap((showing) => this.see(camera, showing));
    const worstOf = (name: PictureGoal): Worst =>
      all
        .map(({ shot, where }) => ({ value: shot && shot[PICTURE_GOALS[name]], where }))
        .reduce((a, b) => ((b.value ?? Infinity) > (a.value ?? Infinity) ? b : a));
    const entries = PICTURE_GOAL_NAMES.map((name) => [name, worstOf(name)]);
    return Object.fromEntries(entries);
  }

  private see(camera: Camera, showing: Showing, atHand?: Run): Seen[] {
    const key = JSON.stringify([camera.timestep, camera.follow]);
    const kept = this.kept.get(key) ?? new Map<Showing, Seen[]>();
    if (kept.size === 0) this.onTry?.(this.kept.size + 1);
    const seen = kept.get(showing) ?? this.run(camera, showing, atHand);
    this.kept.set(key, kept.set(showing, seen));
    return seen;
  }

  private run(camera: Camera, { scenario, fps }: Showing, atHand?: Run): Seen[] {
    const { subject } = this;
    const isAtHand = atHand?.scenario.name === scenario.name && atHand.frames.fps === fps;
    const usual = isAtHand ? atHand : runScenario({ ...subject, camera }, scenario, { fps });
    const where = `“${scenario.name}”${fps ? ` at ${fps} fps` : ""}`;
    if (!isStableRun(usual)) return [{ shot: null, where }];
    return onEachScreen(usual, subject).map((run) => ({
      shot: pictureOf(run, subject).shot,
      where: run === usual ? where : `${where} at ${formatAspect(run.camera.lens.aspect)}`,
    }));
  }
}
