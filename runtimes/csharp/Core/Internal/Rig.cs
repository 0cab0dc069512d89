using System;

namespace Camfeel.Internal
{
    /// <summary>
    /// The stages in order: look-ahead, dead zone, follow, limits, orbit and offset, bounds, collision,
    /// aim, lens. Only steps change the state. A frame blends the last two ticks, and then runs the orbit,
    /// bounds and collision again with its own look angles. Every input here is in canonical space.
    /// </summary>
    internal sealed class Rig
    {
        public readonly BoundsStage Bounds = new BoundsStage();
        public readonly CollisionStage Collision = new CollisionStage();

        readonly Step step = new Step();
        readonly HeadingStage heading = new HeadingStage();
        readonly GoalStage goal = new GoalStage();
        readonly FollowStage follow = new FollowStage();
        readonly Boom boom = new Boom();
        readonly AimStage aim = new AimStage();
        readonly LensStage lens = new LensStage();
        RigConfig config;
        TickState earlier, latest;
        Glide glide;
        double time; // Seconds that the rig has run.
        // The step's own. A frame's look angles never reach the state, or ticks would depend on frames.
        RigInput stepInput;

        public Rig(RigConfig config) { ConfigureStages(config); }

        /// <summary>Changes settings in mid-motion. The camera keeps its place and velocity, and springs on.</summary>
        public void Configure(RigConfig next)
        {
            TurnBoom();
            Vec3 offset = boom.Offset;
            Quat view = boom.Rotation * aim.Turn;
            ConfigureStages(next);
            TurnBoom();

            Vec3 move = offset - boom.Offset;
            follow.Position += move;
            earlier.Followed += move;
            latest.Followed += move;
            if (config.HasAim) aim.Turn = boom.Rotation.Inverse * view;
            earlier.Aim = latest.Aim = aim.Turn;
            if (!config.HasHeading) earlier.Heading = latest.Heading = 0;
        }

        public Vec3 ShownPosition(double blend) => UnitySpace.Mirror(Pose(stepInput, blend).Position);

        /// <summary>After Configure. Where the new limits make the camera jump, it glides from where it was shown.</summary>
        public void GlideFrom(Vec3 from, double blend)
        {
            Settle();
            glide.AvoidsWalls = false;
            glide.Hide(from - ShownPosition(blend), TickState.Lerp(earlier, latest, blend).Time);
            glide.AvoidsWalls = Collision.IsOn && !Collision.KeepInSight(ref from);
        }

        public void Teleport(RigInput input)
        {
            step.Dt = 0;
            step.Target = input.Position;
            step.Velocity = input.Velocity.GetValueOrDefault();
            heading.Snap(input.Rotation, step);
            goal.Snap(step.Target);
            lens.Snap();
            glide = default(Glide);
            TurnWith(input);
            follow.Snap(BoundedGoal(input.Aspect));
            Constrain(snaps: true);
            if (config.HasAim) aim.Snap(Sight(), boom);
            EndTick();
            earlier = latest;
        }

        /// <summary>Runs a tick, or a part of one. The input is the target when it ends.</summary>
        public void Advance(RigInput input, double dt)
        {
            step.Dt = dt;
            time += dt;
            if (input.Velocity.HasValue) step.Velocity = input.Velocity.Value;
            else if (dt > 0) step.Velocity = (input.Position - step.Target) * (1 / dt);
            step.Target = input.Position;
            heading.Advance(input.Rotation, step);
            lens.Advance(step);
            TurnWith(input);
            goal.Advance(step, input.Grounded);
            Vec3 point = BoundedGoal(input.Aspect);
            if (goal.Landed) follow.Goal.Y = point.Y;
            follow.Advance(point, step);
            Constrain(snaps: false);
            if (config.HasAim) aim.Advance(Sight(), boom, dt);
        }

        /// <summary>Makes the present state the later of the two that a frame blends.</summary>
        public void EndTick()
        {
            earlier = latest;
            latest = new TickState
            {
                Followed = follow.Position,
                Velocity = follow.Velocity,
                Target = step.Target,
                Heading = heading.Angle,
                BoomShare = Collision.Share,
                Fov = lens.Fov,
                Time = time,
                Aim = aim.Turn,
            };
        }

        /// <summary>The target has jumped, and the camera jumps with it, keeping its framing.</summary>
        public void Cut(RigInput input, bool keepsVelocity)
        {
            MoveBy(input.Position - step.Target);
            step.Dt = 0;
            step.Target = input.Position;
            double before = heading.Angle;
            heading.Cut(input.Rotation, step);
            earlier.Heading += heading.Angle - before;
            latest.Heading += heading.Angle - before;
            JumpGoal(input, input.Grounded);
            Constrain(snaps: false);
            if (config.HasAim) aim.SetGoal(Sight(), boom);
            if (keepsVelocity) return;

            follow.Velocity = step.Velocity = Vec3.Zero;
            heading.Stop();
            aim.Stop();
            EndTick();
            earlier = latest;
        }

        public void ShiftOrigin(Vec3 move)
        {
            MoveBy(-move);
            Bounds.MoveBy(-move);
        }

        /// <summary>The pose between the last two ticks, seen with the input's look angles.</summary>
        public RigPose Pose(RigInput input, double blend)
        {
            TickState shown = TickState.Lerp(earlier, latest, blend);
            boom.Turn(shown.Heading, input.LookYaw, input.LookPitch);
            Vec3 followed = shown.Followed;
            if (Bounds.IsOn)
            {
                Bounds.Fit(boom, shown.Fov, input.Aspect);
                followed = Bounds.Limit(followed);
            }
            Vec3 position = followed + boom.Offset;
            if (Collision.IsOn)
            {
                followed += Collision.HoldPivot(shown.Target, followed, boom);
                Collision.MeasureRoom(boom);
                position = Collision.Place(shown.BoomShare, boom);
            }
            if (shown.Time < glide.End)
            {
                Vec3 left = glide.Left(shown.Time);
                position += left;
                followed += left;
                shown.Velocity += glide.Velocity(shown.Time);
                if (glide.AvoidsWalls && Collision.IsOn) Collision.KeepInSight(ref position);
            }
            Quat rotation = config.HasAim ? boom.Rotation * shown.Aim : boom.Rotation;
            return UnitySpace.Pose(position, rotation, followed, shown.Velocity, shown.Fov, config.ViewHeight, boom.LookPitch);
        }

        // Makes at once every jump that new settings would make on the next step.
        void Settle()
        {
            Vec3 before = follow.Position;
            step.Dt = 0;
            lens.Advance(step);
            JumpGoal(stepInput, goal.WasGrounded);
            follow.CloseAbruptGap(step);
            Constrain(snaps: false);
            if (config.HasAim) aim.SetGoal(Sight(), boom);
            earlier.Followed += follow.Position - before;
            latest.Followed += follow.Position - before;
            earlier.BoomShare = latest.BoomShare = Collision.Share;
            earlier.Fov = latest.Fov = lens.Fov;
        }

        void JumpGoal(RigInput input, bool grounded)
        {
            TurnWith(input);
            goal.Advance(step, grounded);
            follow.JumpGoal(BoundedGoal(input.Aspect));
        }

        void ConfigureStages(RigConfig next)
        {
            config = next;
            heading.Configure(next);
            goal.Configure(next);
            follow.Configure(next);
            boom.Configure(next);
            Bounds.Configure(next);
            Collision.Configure(next);
            aim.Configure(next);
            lens.Configure(next);
        }

        void TurnWith(RigInput input)
        {
            stepInput = input;
            TurnBoom();
            step.Axes = config.InHeadingAxes ? Quat.FromYawPitch(heading.Angle, 0) : Quat.Identity;
        }

        void TurnBoom() => boom.Turn(heading.Angle, stepInput.LookYaw, stepInput.LookPitch);

        // The goal is kept within the bounds too, so that the spring eases up to them.
        Vec3 BoundedGoal(double aspect)
        {
            if (!Bounds.IsOn) return goal.Anchor;
            Bounds.Fit(boom, lens.Fov, aspect);
            return Bounds.Limit(goal.Anchor);
        }

        void Constrain(bool snaps)
        {
            if (Bounds.IsOn) Bounds.Stop(ref follow.Position, ref follow.Velocity);
            if (!Collision.IsOn) return;
            Vec3 push = Collision.HoldPivot(step.Target, follow.Position, boom);
            follow.Position += push;
            if (Vec3.Dot(follow.Velocity, push) < 0) follow.Velocity = follow.Velocity.Flatten(push.Normalized);
            Collision.Advance(step.Dt, boom, snaps);
        }

        // From the camera to the spot that it should look at. A pull-in counts only until it has halved
        // the distance along the boom, because from any nearer the view would swing down or flip.
        Vec3 Sight()
        {
            Vec3 sight = step.Target - (follow.Position + boom.Offset) + boom.AimOffset;
            if (!Collision.IsOn || boom.Length == 0) return sight;
            Vec3 arm = boom.Offset - boom.Pivot;
            double depth = -Vec3.Dot(sight, arm) / (boom.Length * boom.Length);
            return sight + arm * Math.Min(1 - Collision.Share, Math.Max(0, depth / 2));
        }

        void MoveBy(Vec3 move)
        {
            follow.Position += move;
            follow.Goal += move;
            step.Target += move;
            goal.MoveBy(move);
            Collision.MoveBy(move);
            earlier.MoveBy(move);
            latest.MoveBy(move);
        }
    }
}
