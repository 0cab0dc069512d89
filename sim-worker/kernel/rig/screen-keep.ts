/** Avoiding walls moves the finished pose, so the hard limits are held once more after it. */
import { Quat } from "../quat";
import { Vec3 } from "../vec3";
import { avoidsWalls } from "./avoid/rules";
import { compositionOf, type Composition } from "./screen";
import type { RigSettings } from "./settings";
import { Box, type Shot } from "./shot";
import { Sighting } from "./sighting";
import type { Stage } from "./stage";

abstract class ScreenKeep {
  /** `null` while it is off. */
  protected screen: Composition | null = null;
  protected readonly sighting = new Sighting();
  private readonly view = new Quat();

  configure(settings: RigSettings): void {
    this.screen = avoidsWalls(settings) ? compositionOf(settings) : null;
  }

  /** Sights the target from the frame's pose, and gives its view. */
  protected look(screen: Composition, { pose, drawnTarget, boom }: Shot): Quat {
    const { sighting, view } = this;
    sighting.look(screen, pose.position, drawnTarget, boom);
    return view.multiply(view.copy(sighting.yaw).invert(), pose.rotation);
  }
}

/** Notes where the target is beforehand, since bounds and glides may leave it past the limits. */
export class ScreenNoteStage extends ScreenKeep implements Stage {
  show(frame: Shot): void {
    if (this.screen) this.sighting.placeIn(frame.framed, this.look(this.screen, frame), frame);
  }
}

/** Turns the view until the target is inside the limits, or no further out than it was. */
export class ScreenKeepStage extends ScreenKeep implements Stage {
  private readonly box = new Box();
  private readonly swing = new Vec3();

  show(frame: Shot): void {
    const { screen, sighting, box } = this;
    if (!screen || frame.framed.z <= 0) return;
    const view = this.look(screen, frame);
    sighting.bringInto(this.swing, box.copy(screen.limits).include(frame.framed), view, frame, 0);
    frame.pose.rotation.multiply(sighting.yaw, view);
  }
}
