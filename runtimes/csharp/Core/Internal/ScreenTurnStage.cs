using System;

namespace Camfeel.Internal
{
    /// <summary>
    /// Framing by turning the camera. It swings the view to place the target, and levels the horizon by
    /// a twist about the line to the target, which leaves it in that place. A camera that frames by
    /// moving uses it too, but only at the limits, for when collision holds it back.
    /// </summary>
    internal sealed class ScreenTurnStage : Stage
    {
        // What turns a camera that has no aim spring. It is that spring's default.
        const double DefaultStiffness = 200, DefaultDampingRatio = 1;
        // Radians of twist for each radian of swing. That keeps a view level up to 76 degrees above or below.
        const double TwistBySwing = 4;
        // Seconds in which a horizon is righted, after the target has passed nearer to the vertical.
        const double RightingTime = 0.5;
        // A view may tip this many radians past straight down, and still count as upright.
        const double StillUpright = 1e-3;

        readonly ScreenBrake brake = new ScreenBrake();
        Composition screen; // Null while it is off.
        Spring spring;
        // It lies between the boom's yaw and its pitch, so the player's look passes straight through.
        Quat turn = Quat.Identity;
        Ticks<Quat> ticks;
        Quat goal = Quat.Identity; // The turn that the spring makes for, which the target pushes along by the dead zone.
        Vec3 spin; // Radians a second, about the camera's own axes.

        // Look sets these for one call. The boom's rotation is yaw after pitch, and the sight and every view are within yaw.
        Quat yaw, pitch;
        Vec3 sight;

        public override void Configure(RigSettings next)
        {
            screen = Composition.Of(next);
            spring = new Spring(next.Aim?.Stiffness ?? DefaultStiffness, next.Aim?.DampingRatio ?? DefaultDampingRatio);
            brake.Configure(next);
            if (screen?.Turns == true) return;
            goal = Quat.Identity;
            if (screen != null && next.Collision != null && next.Lens.Projection == LensProjection.Perspective) return;
            screen = null;
            ticks.Hold(turn = Quat.Identity);
            Stop();
        }

        public override void Snap(Shot shot)
        {
            if (screen == null) return;
            LookOnTick(shot);
            Quat view = screen.Turns ? Level(Steer(pitch, SwingInto(screen.Rest, pitch, shot), 0), Math.PI, 0) : pitch;
            turn = goal = TurnOf(view);
            Stop();
            Advance(shot, 0);
        }

        public override void Advance(Shot shot, double dt)
        {
            if (screen == null) return;
            LookOnTick(shot);
            Quat view = turn * pitch, goalView = goal * pitch;
            Vec3 travel = Vec3.Zero;
            if (screen.Turns)
            {
                travel = SwingInto(screen.DeadZone, goalView, shot);
                goalView = Steer(goalView, travel, dt);
                goal = TurnOf(goalView);
            }
            if (dt > 0)
            {
                AxisStep step = spring.Step(dt);
                Vec3 move = AxisStep.Advance(step, step, step, GapBetween(view, goalView), ref spin, travel);
                spin = spin.Flatten(DirectionIn(view));
                view = Steer(view, (move + brake.Coast(dt)).Flatten(DirectionIn(view)), dt);
            }

            Vec3 push = Hold(ref view, brake.Allow(screen, view.Inverse * (yaw.Inverse * shot.TargetVelocity), shot, dt), shot);
            brake.Settle(Composition.Project(view.Inverse * sight, shot), push, GapBetween(view, goalView).Length, ref spin, dt);
            turn = TurnOf(view);
        }

        public override void Jump(Shot shot) => Advance(shot, 0);

        // The last two ticks make the same jump, so that the glide hides all of it.
        public override void Retune(Shot shot, Boom before)
        {
            Quat was = turn;
            Advance(shot, 0);
            Quat jump = turn * was.Inverse;
            ticks = new Ticks<Quat> { Earlier = jump * ticks.Earlier, Latest = jump * ticks.Latest };
        }

        public override void Stop()
        {
            spin = Vec3.Zero;
            brake.Stop();
        }

        public override void EndTick() => ticks.Push(turn);

        public override void Show(Shot frame, double blend)
        {
            if (screen == null) return;
            Look(frame.Pose.Position, frame.DrawnTarget, frame.Boom);
            Quat view = Quat.Lerp(ticks.Earlier, ticks.Latest, blend) * pitch;
            Hold(ref view, screen.Limits, frame);
            frame.Pose.Rotation = yaw * view;
        }

        void LookOnTick(Shot shot) =>
            Look(Vec3.Lerp(shot.Boom.Pivot, shot.Boom.Offset, shot.BoomShare) + shot.Pose.Followed, shot.Target, shot.Boom);

        void Look(Vec3 eye, Vec3 target, Boom boom)
        {
            // A top-down view keeps the top of its screen, and not a horizon.
            pitch = Quat.FromYawPitch(0, Math.Abs(boom.RestPitch) < AimStage.TopDown ? boom.Pitch : 0);
            yaw = boom.Rotation * pitch.Inverse;
            sight = yaw.Inverse * (target - eye + screen.Centre);
            // A centre that is too close counts as further ahead.
            sight += pitch * Vec3.Forward * Math.Max(0, screen.Nearest - sight.Length);
            if (sight.Length < Maths.NoLength) sight = pitch * Vec3.Forward;
        }

        Quat TurnOf(Quat view) => (view * pitch.Inverse).Normalized;

        // The direction of the target, in the axes of a view.
        Vec3 DirectionIn(Quat view) => (view.Inverse * sight).Normalized;

        // The swing of one view that would put the target where the other has it.
        Vec3 GapBetween(Quat view, Quat other) => AimStage.Swing(DirectionIn(other), DirectionIn(view));

        // Turns the view until the target is in the box, and gives that swing.
        Vec3 Hold(ref Quat view, Box box, Shot shot)
        {
            // A camera that moves only makes up for collision, and not for what its bounds have done.
            if (!screen.Turns && shot.Framed.Z <= 0) return Vec3.Zero;
            Vec3 swing = SwingInto(screen.Turns ? box : box.Including(shot.Framed), view, shot);
            view = Steer(view, swing, 0);
            return swing;
        }

        // The least swing of a view, about its own axes, that brings the target into a box.
        Vec3 SwingInto(Box box, Quat view, Shot shot)
        {
            Vec3 toTarget = DirectionIn(view), place = Composition.Project(toTarget, shot), held = box.Clamp(place);
            if (place.Z > 0 && held.X == place.X && held.Y == place.Y) return Vec3.Zero;
            double half = Composition.HalfHeightAt(1, shot);
            return AimStage.Swing(new Vec3(held.X * half * shot.Aspect, held.Y * half, -1).Normalized, toTarget);
        }

        Quat Steer(Quat view, Vec3 swing, double dt) => Level(view * Quat.FromTurn(swing), TwistBySwing * swing.Length, dt);

        // Twists a view towards a level horizon, by up to the most radians given and what a step of righting adds.
        Quat Level(Quat view, double most, double dt)
        {
            if (most == 0 && dt == 0) return view;
            Vec3 to = DirectionIn(view), up = view.Inverse * Vec3.Up;
            // Up has a part along the line to the target, which a twist keeps, and a part that it turns.
            double rise = Vec3.Dot(up, to), across = Math.Sqrt(to.Y * to.Y + to.Z * to.Z);
            double right = (up.X - to.X * rise) / across, top = (up.Z * to.Y - up.Y * to.Z) / across;
            double levelness = Math.Sqrt(right * right + top * top);
            if (!(levelness > AimStage.InLine)) return view;
            double bearing = Math.Atan2(right, top), sine = Maths.Clamp(-rise * to.X / (levelness * across), -1, 1);
            double twist = Maths.ShortWay(Math.Asin(sine) - bearing);
            // A view that has the spot straight below it in the picture is level at a second twist too.
            double other = Maths.ShortWay(Math.PI - Math.Asin(sine) - bearing);
            double otherUp = rise * to.Y + levelness * (to.Z * Math.Sqrt(1 - sine * sine) - to.X * to.Y * sine) / across;
            if (otherUp > -StillUpright && Math.Abs(other) < Math.Abs(twist)) twist = other;
            most += Maths.EaseShare(RightingTime, dt) * levelness * Math.Abs(twist);
            return view * Quat.FromTurn(to * -Maths.Clamp(twist, -most, most));
        }
    }
}
