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

        readonly ScreenBrake brake = new ScreenBrake();
        Composition screen; // Null while it is off.
        Spring spring;
        // It lies between the boom's yaw and its pitch, so the player's look passes straight through.
        Quat turn = Quat.Identity;
        Ticks<Quat> ticks;
        Quat goal = Quat.Identity; // The turn that the spring makes for, which the target pushes along by the dead zone.
        Vec3 spin; // Radians a second, about the camera's own axes.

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
            Sighting look = LookOnTick(shot);
            Quat view = look.Pitch;
            if (screen.Turns)
            {
                look.BringInto(screen.Rest, ref view, shot, 0);
                view = look.Level(view);
            }
            turn = goal = look.TurnTo(view);
            Stop();
            Advance(shot, 0);
        }

        public override void Advance(Shot shot, double dt)
        {
            if (screen == null) return;
            Sighting look = LookOnTick(shot);
            Quat view = turn * look.Pitch, goalView = goal * look.Pitch;
            Vec3 travel = Vec3.Zero;
            if (screen.Turns)
            {
                travel = look.BringInto(screen.DeadZone, ref goalView, shot, dt);
                goal = look.TurnTo(goalView);
            }
            if (dt > 0)
            {
                AxisStep step = spring.Step(dt);
                Vec3 toTarget = look.DirectionIn(view);
                Vec3 move = AxisStep.Advance(step, step, step, look.GapBetween(view, goalView), ref spin, travel);
                spin = spin.Flatten(toTarget);
                view = look.Steer(view, (move + brake.Coast(dt)).Flatten(toTarget), dt);
            }

            Box allowed = brake.Allow(screen, view.Inverse * (look.Yaw.Inverse * shot.TargetVelocity), shot, dt);
            Vec3 push = Hold(allowed, ref view, look, shot);
            brake.Settle(look.PlaceIn(view, shot), push, look.GapBetween(view, goalView).Length, ref spin, dt);
            turn = look.TurnTo(view);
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
            var look = new Sighting(screen, frame.Pose.Position, frame.DrawnTarget, frame.Boom);
            Quat view = Quat.Lerp(ticks.Earlier, ticks.Latest, blend) * look.Pitch;
            Hold(screen.Limits, ref view, look, frame);
            frame.Pose.Rotation = look.Yaw * view;
        }

        Sighting LookOnTick(Shot shot) =>
            new Sighting(screen, Vec3.Lerp(shot.Boom.Pivot, shot.Boom.Offset, shot.BoomShare) + shot.Pose.Followed, shot.Target, shot.Boom);

        // Turns the view until the target is in the box, and gives that swing.
        Vec3 Hold(Box box, ref Quat view, Sighting look, Shot shot)
        {
            if (screen.Turns) return look.BringInto(box, ref view, shot, 0);
            // A camera that moves only makes up for collision, and not for what its bounds have done.
            return shot.Framed.Z > 0 ? look.BringInto(box.Including(shot.Framed), ref view, shot, 0) : Vec3.Zero;
        }
    }
}
