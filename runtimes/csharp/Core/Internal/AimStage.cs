using System;

namespace Camfeel.Internal
{
    /// <summary>
    /// A rotation spring towards the target. It works in the boom's frame, so the player's look passes
    /// straight through it.
    /// </summary>
    internal sealed class AimStage : Stage
    {
        // Metres. A target nearer than this has no direction, and the aim holds.
        const double TooNear = 1e-3;
        // The sine of an angle below which two directions are in line.
        public const double InLine = 1e-6;
        // Radians a second at which a level view may right its horizon. Looking straight down, it may not.
        const double RightingRate = 2 * Math.PI;
        // A steeper resting view is top-down, and keeps the top of its screen and not a horizon.
        public const double TopDown = 75 * Math.PI / 180;

        AimSettings settings;
        Quat turn = Quat.Identity; // From the boom's view to the camera's.
        Ticks<Quat> ticks;
        Vec3 spin; // Radians a second about each axis.
        Vec3 goal = Vec3.Forward; // The direction of the spot to look at.

        public override void Configure(RigSettings next)
        {
            // Framing on screen does its own aiming.
            settings = next.Framing.Screen == null ? next.Aim : null;
            if (settings != null) return;
            turn = Quat.Identity;
            goal = Vec3.Forward;
            Stop();
        }

        public override void Snap(Shot shot)
        {
            if (settings == null) return;
            goal = Vec3.Forward;
            Jump(shot);
            turn = Quat.FromTurn(Swing(Vec3.Forward, goal));
            Stop();
            RightHorizon(shot.Boom, double.PositiveInfinity);
        }

        public override void Advance(Shot shot, double dt)
        {
            if (settings == null || dt == 0) return;
            Vec3 before = goal, forward = turn * Vec3.Forward;
            Jump(shot);
            AxisStep step = new Spring(settings.Stiffness, settings.DampingRatio).Step(dt);
            Vec3 move = AxisStep.Advance(step, step, step, Swing(forward, goal), ref spin, Swing(before, goal));
            // A twist about the line of sight would not help the aim, and would tip the horizon.
            spin = spin.Flatten(forward);
            turn = Quat.FromTurn(move.Flatten(forward)) * turn;
            RightHorizon(shot.Boom, dt);
        }

        public override void Jump(Shot shot)
        {
            if (settings == null) return;
            Vec3 sight = SightIn(shot);
            if (sight.Length > TooNear) goal = (shot.Boom.Rotation.Inverse * sight).Normalized;
        }

        // The view stays where it was pointing, however the boom has turned.
        public override void Retune(Shot shot, Boom before)
        {
            if (settings != null) turn = shot.Boom.Rotation.Inverse * (before.Rotation * turn);
            ticks.Hold(turn);
            Jump(shot);
        }

        public override void Stop() => spin = Vec3.Zero;
        public override void EndTick() => ticks.Push(turn);

        public override void Show(Shot frame, double blend) => frame.Pose.Rotation =
            settings == null ? frame.Boom.Rotation : frame.Boom.Rotation * Quat.Lerp(ticks.Earlier, ticks.Latest, blend);

        // From the camera to the spot that it should look at. A pull-in counts only until it has halved
        // the distance along the boom, because from any nearer the view would swing down or flip.
        static Vec3 SightIn(Shot shot)
        {
            Boom boom = shot.Boom;
            Vec3 sight = shot.Target - (shot.Pose.Followed + boom.Offset) + boom.AimOffset;
            if (shot.BoomShare == 1) return sight;
            double depth = -Vec3.Dot(sight, boom.Arm) / (boom.Length * boom.Length);
            return sight + boom.Arm * Math.Min(1 - shot.BoomShare, Math.Max(0, depth / 2));
        }

        void RightHorizon(Boom boom, double dt)
        {
            Quat view = Math.Abs(boom.RestPitch) >= TopDown ? turn : boom.Rotation * turn;
            Vec3 upOnScreen = view.Inverse * Vec3.Up;
            double levelness = upOnScreen.X * upOnScreen.X + upOnScreen.Y * upOnScreen.Y;
            if (levelness >= InLine)
            {
                double most = RightingRate * levelness * dt;
                turn = turn.Rolled(Maths.Clamp(Maths.ShortWay(Math.Atan2(upOnScreen.X, upOnScreen.Y)), -most, most));
            }
            turn = turn.Normalized;
        }

        // The shortest turn between two unit vectors: its axis, as long as its angle.
        public static Vec3 Swing(Vec3 from, Vec3 to)
        {
            Vec3 axis = Vec3.Cross(from, to);
            double sin = axis.Length, cos = Vec3.Dot(from, to);
            if (sin > InLine) return axis * (Math.Atan2(sin, cos) / sin);
            return cos > 0 ? axis : Vec3.Up * Math.PI;
        }
    }
}
