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
        // A jump of the view is hidden too, if the preset before or the one after frames on screen.
        bool frames, hidesTurn;
        Difference move, turn; // In metres, and in radians about the camera's own axes.

        public GlideStage(Probe probe) { this.probe = probe; }

        public override void Configure(RigSettings next)
        {
            collision = next.Collision;
            hidesTurn = frames || next.Framing.Screen != null;
            frames = next.Framing.Screen != null;
        }

        public override void Snap(Shot shot)
        {
            end = 0;
            move = turn = default(Difference);
        }

        // Until Hide, frames show where the rig and any earlier glide would put the camera.
        public override void Retune(Shot shot, Boom before) => avoidsWalls = false;

        /// <summary>Sets off from where the camera was before this frame. A glide in progress keeps its speed.</summary>
        public void Hide(View was, Shot frame)
        {
            double phase = PhaseAt(frame.Time);
            Vec3 left = frame.Time < end ? move.At(phase) : Vec3.Zero, turnLeft = frame.Time < end ? turn.At(phase) : Vec3.Zero;
            Vec3 back = was.Position - frame.Pose.Position, turnBack = Vec3.Zero;
            if (hidesTurn) turnBack = (Quat.FromTurn(turnLeft) * (frame.Pose.Rotation.Inverse * was.Rotation)).ToTurn() - turnLeft;
            avoidsWalls = WallBetween(frame.Pose.Followed - left + frame.Boom.Pivot, was.Position) == null;
            if (back.Length + turnBack.Length < Maths.NoLength) return;
            move.Restart(left, back, phase);
            turn.Restart(turnLeft, turnBack, phase);
            start = frame.Time;
            end = start + Duration;
        }

        public override void Show(Shot frame, double blend)
        {
            if (frame.Time >= end) return;
            double phase = PhaseAt(frame.Time);
            Vec3 pivot = frame.Pose.Followed + frame.Boom.Pivot, left = move.At(phase);
            frame.Pose.Rotation *= Quat.FromTurn(turn.At(phase));
            frame.Pose.Position += left;
            frame.Pose.Followed += left;
            frame.Pose.Velocity += (move.Drive * Math.Exp(-phase) - left) * Omega;
            if (avoidsWalls) frame.Pose.Position = WallBetween(pivot, frame.Pose.Position)?.Centre ?? frame.Pose.Position;
        }

        Contact? WallBetween(Vec3 pivot, Vec3 point)
        {
            Vec3 line = point - pivot;
            if (collision == null || line.Length < Maths.NoLength) return null;
            return probe.Along(pivot, line.Normalized, line.Length, Math.Max(0, collision.Radius - Probe.Skin));
        }

        double PhaseAt(double time) => Omega * Math.Max(0, time - start);

        struct Difference
        {
            public Vec3 Gap, Drive;

            public Vec3 At(double phase) => (Gap + Drive * phase) * Math.Exp(-phase);

            // Starts again from what is left at this phase, with more. It keeps its speed.
            public void Restart(Vec3 left, Vec3 more, double phase)
            {
                Gap = left + more;
                Drive = Drive * Math.Exp(-phase) + more;
            }
        }
    }
}
