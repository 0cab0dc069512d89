using System;

namespace Camfeel.Internal
{
    /// <summary>
    /// Hides a jump of the rig: the camera is shown where it was, and a critical spring takes the
    /// difference away. It is a closed form in the rig's time, so it has no steps.
    /// </summary>
    internal sealed class GlideStage : Stage
    {
        // Radians a second. It is the default camera's, so a jump is within 2% of gone in 0.73 s.
        const double Omega = 8;
        // Seconds after which a jump of a kilometre has less than a micrometre left.
        const double Duration = 3.25;

        readonly Probe probe;
        CollisionSettings collision;
        double start, end; // On the rig's time: when it set off, and when nothing is left to hide.
        bool avoidsWalls; // Whether it set off in sight of the pivot, and so must stay there.
        Vec3 gap, drive;

        public GlideStage(Probe probe) { this.probe = probe; }

        public override void Configure(RigSettings next) => collision = next.Collision;

        public override void Snap(Shot shot)
        {
            end = 0;
            gap = drive = Vec3.Zero;
        }

        // Until Hide, frames show where the rig and any earlier glide would put the camera.
        public override void Retune(Shot shot, Boom before) => avoidsWalls = false;

        /// <summary>Sets off from where the camera was before this frame. A glide in progress keeps its speed.</summary>
        public void Hide(Vec3 was, Shot frame)
        {
            Vec3 back = was - frame.Pose.Position, left = frame.Time < end ? LeftAt(frame.Time) : Vec3.Zero;
            avoidsWalls = WallBetween(frame.Pose.Followed - left + frame.Boom.Pivot, was) == null;
            if (back.Length < Maths.NoLength) return;
            gap = left + back;
            drive = drive * DecayAt(frame.Time) + back;
            start = frame.Time;
            end = start + Duration;
        }

        public override void Show(Shot frame, double blend)
        {
            if (frame.Time >= end) return;
            Vec3 pivot = frame.Pose.Followed + frame.Boom.Pivot, left = LeftAt(frame.Time);
            frame.Pose.Position += left;
            frame.Pose.Followed += left;
            frame.Pose.Velocity += (drive * DecayAt(frame.Time) - left) * Omega;
            if (avoidsWalls) frame.Pose.Position = WallBetween(pivot, frame.Pose.Position)?.Centre ?? frame.Pose.Position;
        }

        Contact? WallBetween(Vec3 pivot, Vec3 point)
        {
            Vec3 line = point - pivot;
            if (collision == null || line.Length < Maths.NoLength) return null;
            return probe.Along(pivot, line.Normalized, line.Length, Math.Max(0, collision.Radius - Probe.Skin));
        }

        double PhaseAt(double time) => Omega * Math.Max(0, time - start);
        double DecayAt(double time) => Math.Exp(-PhaseAt(time));
        Vec3 LeftAt(double time) => (gap + drive * PhaseAt(time)) * DecayAt(time);
    }
}
