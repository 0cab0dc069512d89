namespace Camfeel.Internal
{
    /// <summary>Avoiding walls moves the finished pose, so the hard limits are held once more after it.</summary>
    internal abstract class AroundAvoidStage : Stage
    {
        /// <summary>Null while it is off.</summary>
        protected Composition screen;

        public override void Configure(RigSettings next) => screen = Avoid.Rules.ApplyTo(next) ? Composition.Of(next) : null;

        protected Sighting Look(Shot frame) => new Sighting(screen, frame.Pose.Position, frame.DrawnTarget, frame.Boom);
    }

    /// <summary>Notes where the target is beforehand, since bounds and glides may leave it past the limits.</summary>
    internal sealed class ScreenNoteStage : AroundAvoidStage
    {
        public override void Show(Shot frame, double blend)
        {
            if (screen == null) return;
            Sighting look = Look(frame);
            frame.Framed = look.PlaceIn(look.Yaw.Inverse * frame.Pose.Rotation, frame);
        }
    }

    /// <summary>Turns the view until the target is inside the limits, or no further out than it was.</summary>
    internal sealed class ScreenKeepStage : AroundAvoidStage
    {
        public override void Show(Shot frame, double blend)
        {
            if (screen == null || frame.Framed.Z <= 0) return;
            Sighting look = Look(frame);
            Quat view = look.Yaw.Inverse * frame.Pose.Rotation;
            look.BringInto(screen.Limits.Including(frame.Framed), ref view, frame, 0);
            frame.Pose.Rotation = look.Yaw * view;
        }
    }
}
