using System;

namespace Camfeel.Internal
{
    /// <summary>
    /// A rotation spring towards the target. It works in the boom's frame, so the player's look passes
    /// straight through it. A sight runs from the camera to the spot to look at, in world axes.
    /// </summary>
    internal sealed class AimStage
    {
        // Metres. A target nearer than this has no direction, and the aim holds.
        const double TooNear = 1e-3;
        // The sine of an angle below which two directions are in line.
        const double InLine = 1e-6;
        // Radians a second at which a level view may right its horizon. Looking straight down, it may not.
        const double RightingRate = 2 * Math.PI;
        // A steeper resting view is top-down, and keeps the top of its screen and not a horizon.
        const double TopDown = 75 * Math.PI / 180;

        /// <summary>From the boom's view to the camera's.</summary>
        public Quat Turn = Quat.Identity;

        RigConfig config;
        Vec3 spin; // Radians a second about each axis.
        Vec3 goal = Vec3.Forward;

        public void Configure(RigConfig next)
        {
            config = next;
            if (config.HasAim) return;
            Turn = Quat.Identity;
            goal = Vec3.Forward;
            Stop();
        }

        public void Stop() => spin = Vec3.Zero;

        public void Snap(Vec3 sight, Boom boom)
        {
            goal = Vec3.Forward;
            SetGoal(sight, boom);
            Turn = Quat.FromTurn(Swing(Vec3.Forward, goal));
            Stop();
            RightHorizon(boom, double.PositiveInfinity);
        }

        public void SetGoal(Vec3 sight, Boom boom)
        {
            if (sight.Length > TooNear) goal = (boom.Rotation.Inverse * sight).Normalized;
        }

        public void Advance(Vec3 sight, Boom boom, double dt)
        {
            if (dt == 0) return;
            Vec3 before = goal, forward = Turn * Vec3.Forward;
            SetGoal(sight, boom);
            AxisStep step = config.AimSpring.Step(dt);
            Vec3 move = AxisStep.Advance(step, step, step, Swing(forward, goal), ref spin, Swing(before, goal));
            // A twist about the line of sight would not help the aim, and would tip the horizon.
            spin = spin.Flatten(forward);
            Turn = Quat.FromTurn(move.Flatten(forward)) * Turn;
            RightHorizon(boom, dt);
        }

        void RightHorizon(Boom boom, double dt)
        {
            Quat view = Math.Abs(boom.RestPitch) >= TopDown ? Turn : boom.Rotation * Turn;
            Vec3 upOnScreen = view.Inverse * Vec3.Up;
            double levelness = upOnScreen.X * upOnScreen.X + upOnScreen.Y * upOnScreen.Y;
            if (levelness >= InLine)
            {
                double most = RightingRate * levelness * dt;
                Turn = Turn.Rolled(Maths.Clamp(Maths.ShortWay(Math.Atan2(upOnScreen.X, upOnScreen.Y)), -most, most));
            }
            Turn = Turn.Normalized;
        }

        // The shortest turn between two unit vectors: its axis, as long as its angle.
        static Vec3 Swing(Vec3 from, Vec3 to)
        {
            Vec3 axis = Vec3.Cross(from, to);
            double sin = axis.Length, cos = Vec3.Dot(from, to);
            if (sin > InLine) return axis * (Math.Atan2(sin, cos) / sin);
            return cos > 0 ? axis : Vec3.Up * Math.PI;
        }
    }
}
