using System;

namespace Camfeel.Internal
{
    /// <summary>The target as the camera sees it at one moment, and the turns of a view that place it on screen.</summary>
    internal struct Sighting
    {
        // Radians of twist for each radian of swing. That keeps a view level up to 76 degrees above or below.
        const double TwistBySwing = 4;
        // Seconds in which a horizon is righted, after the target has passed nearer to the vertical.
        const double RightingTime = 0.5;
        // A view may tip this many radians past straight down, and still count as upright.
        const double StillUpright = 1e-3;

        /// <summary>The boom's rotation is Yaw after Pitch. The sight and every view are from within Yaw.</summary>
        public readonly Quat Yaw, Pitch;
        readonly Vec3 sight;

        public Sighting(Composition screen, Vec3 eye, Vec3 target, Boom boom)
        {
            // A top-down view keeps the top of its screen, and not a horizon.
            Pitch = Quat.FromYawPitch(0, Math.Abs(boom.RestPitch) < AimStage.TopDown ? boom.Pitch : 0);
            Yaw = boom.Rotation * Pitch.Inverse;
            sight = Yaw.Inverse * (target - eye + screen.Centre);
            // A centre that is too close counts as further ahead.
            sight += Pitch * Vec3.Forward * Math.Max(0, screen.Nearest - sight.Length);
            if (sight.Length < Maths.NoLength) sight = Pitch * Vec3.Forward;
        }

        // From 1 for a target on the horizon, to 0 for one straight above or below.
        double Levelness => Maths.LevelLength(sight) / sight.Length;

        /// <summary>The turn from Pitch to a view.</summary>
        public Quat TurnTo(Quat view) => (view * Pitch.Inverse).Normalized;

        /// <summary>The direction of the target, in the axes of a view.</summary>
        public Vec3 DirectionIn(Quat view) => (view.Inverse * sight).Normalized;

        public Vec3 PlaceIn(Quat view, Shot shot) => Composition.Project(view.Inverse * sight, shot);

        /// <summary>The swing of one view that would put the target where the other has it.</summary>
        public Vec3 GapBetween(Quat view, Quat other) => AimStage.Swing(DirectionIn(other), DirectionIn(view));

        /// <summary>Turns a view as little as brings the target into a box. Gives that swing, about its own axes.</summary>
        public Vec3 BringInto(Box box, ref Quat view, Shot shot, double dt)
        {
            Vec3 toTarget = DirectionIn(view), place = Composition.Project(toTarget, shot), held = box.Clamp(place);
            double half = Composition.HalfHeightAt(1, shot);
            bool isInside = place.Z > 0 && held.X == place.X && held.Y == place.Y;
            Vec3 swing = isInside ? Vec3.Zero : AimStage.Swing(new Vec3(held.X * half * shot.Aspect, held.Y * half, -1).Normalized, toTarget);
            view = Steer(view, swing, dt);
            return swing;
        }

        /// <summary>
        /// Swings a view, and twists away the tilt that this adds. Older tilt is only eased away, since a
        /// twist that raced to catch up would stop with a jerk.
        /// </summary>
        public Quat Steer(Quat view, Vec3 swing, double dt)
        {
            double most = TwistBySwing * swing.Length;
            if (most == 0 && dt == 0) return view;
            Quat swung = view * Quat.FromTurn(swing);
            double tilt = TiltOf(swung), added = Maths.Clamp(Maths.ShortWay(tilt - TiltOf(view)), -most, most);
            return Twist(swung, added + Maths.EaseShare(RightingTime, dt) * Levelness * Maths.ShortWay(tilt - added));
        }

        public Quat Level(Quat view) => Twist(view, TiltOf(view));

        Quat Twist(Quat view, double angle) => view * Quat.FromTurn(DirectionIn(view) * -angle);

        // The twist about the line to the target that levels the horizon, or comes nearest to it.
        double TiltOf(Quat view)
        {
            Vec3 to = DirectionIn(view), up = view.Inverse * Vec3.Up;
            // Up has a part along the line to the target, which a twist keeps, and a part that it turns.
            double rise = Vec3.Dot(up, to), across = Math.Sqrt(to.Y * to.Y + to.Z * to.Z), levelness = Levelness;
            if (levelness * across <= AimStage.InLine) return 0;
            double bearing = Math.Atan2(up.X - to.X * rise, up.Z * to.Y - up.Y * to.Z);
            double sine = Maths.Clamp(-rise * to.X / (levelness * across), -1, 1);
            double twist = Maths.ShortWay(Math.Asin(sine) - bearing);
            // A view that has the spot straight below it in the picture is level at a second twist too.
            double other = Maths.ShortWay(Math.PI - Math.Asin(sine) - bearing);
            double otherUp = rise * to.Y + levelness * (to.Z * Math.Sqrt(1 - sine * sine) - to.X * to.Y * sine) / across;
            return otherUp > -StillUpright && Math.Abs(other) < Math.Abs(twist) ? other : twist;
        }
    }
}
