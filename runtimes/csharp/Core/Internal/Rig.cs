namespace Camfeel.Internal
{
    /// <summary>
    /// One camera: its stages, in order. Only ticks change its state, and a frame blends the last two.
    /// Every input here is in canonical space.
    /// </summary>
    internal sealed class Rig
    {
        public readonly Probe Probe = new Probe();
        public readonly BoundsStage Bounds = new BoundsStage();

        readonly Shot shot = new Shot(), frame = new Shot();
        readonly FollowStage follow = new FollowStage();
        readonly SlideOffStage slide = new SlideOffStage();
        readonly ScreenDragStage drag = new ScreenDragStage();
        readonly GlideStage glide;
        readonly Stage[] stages;
        Ticks<double> time;
        Ticks<Vec3> target, followed, velocity;
        double spareAspect; // 0 unless it frames on screen.

        public Rig(RigSettings settings)
        {
            glide = new GlideStage(Probe);
            stages = new Stage[]
            {
                new HeadingStage(),
                new LensStage(),
                new BoomStage(),
                new GoalStage(),
                new ScreenRestStage(),
                slide,
                Bounds,
                follow,
                drag,
                new SlideOnStage(),
                new CollisionStage(Probe),
                new ScreenShiftStage(),
                new AimStage(),
                new ScreenTurnStage(),
                glide,
                new ScreenNoteStage(),
                new Avoid.AvoidStage(Probe),
                new ScreenKeepStage(),
            };
            Configure(settings);
        }

        /// <summary>Takes settings before the first Snap.</summary>
        public void Configure(RigSettings settings)
        {
            spareAspect = settings.Framing.Screen != null ? settings.Lens.Aspect : 0;
            foreach (Stage stage in stages) stage.Configure(settings);
        }

        /// <summary>
        /// Takes settings in mid-motion. The camera keeps its place and velocity, and springs on. Where the
        /// new limits make it jump, it glides from where it was shown to where it is now at the blend.
        /// </summary>
        public void Retune(RigSettings settings, View was, Vec3 drawnTarget, double blend)
        {
            Boom boom = shot.Boom;
            Vec3 before = shot.Pose.Followed;
            Configure(settings);
            foreach (Stage stage in stages) stage.Retune(shot, boom);
            followed = followed.MovedBy(shot.Pose.Followed - before);
            Show(blend, drawnTarget);
            glide.Hide(was, frame);
        }

        /// <summary>Starts again on the target, with nothing to blend from.</summary>
        public void Snap(RigInput input)
        {
            shot.TargetVelocity = input.Velocity.GetValueOrDefault();
            Read(input);
            foreach (Stage stage in stages) stage.Snap(shot);
            EndTick();
            EndTick();
        }

        /// <summary>Runs a tick, or a part of one. The input is the target when it ends.</summary>
        public void Advance(RigInput input, double dt)
        {
            if (Bounds.IsWaiting && dt > 0) SlideIntoBounds();
            shot.Time += dt;
            if (input.Velocity.HasValue) shot.TargetVelocity = input.Velocity.Value;
            else if (dt > 0) shot.TargetVelocity = (input.Position - shot.Target) * (1 / dt);
            Read(input);
            foreach (Stage stage in stages) stage.Advance(shot, dt);
        }

        /// <summary>Makes the present state the later of the two that a frame blends.</summary>
        public void EndTick()
        {
            time.Push(shot.Time);
            target.Push(shot.Target);
            followed.Push(shot.Pose.Followed);
            velocity.Push(shot.Pose.Velocity);
            foreach (Stage stage in stages) stage.EndTick();
        }

        /// <summary>The target has jumped, and the camera jumps with it, keeping its framing.</summary>
        public void Cut(RigInput input, bool keepsVelocity)
        {
            MoveBy(input.Position - shot.Target);
            Read(input);
            foreach (Stage stage in stages) stage.Jump(shot);
            if (keepsVelocity) return;
            shot.TargetVelocity = shot.Pose.Velocity = Vec3.Zero;
            foreach (Stage stage in stages) stage.Stop();
            EndTick();
            EndTick();
        }

        /// <summary>The world's origin has moved. Nothing that can be seen changes.</summary>
        public void ShiftOrigin(Vec3 move)
        {
            MoveBy(-move);
            Bounds.MoveLevelBy(-move);
        }

        /// <summary>The pose between the last two ticks, with a frame's own look, or else the last step's.</summary>
        public View Show(double blend, Vec3 drawnTarget, RigInput? view = null)
        {
            frame.DrawnTarget = drawnTarget;
            frame.LookYaw = view?.LookYaw ?? shot.LookYaw;
            frame.LookPitch = view?.LookPitch ?? shot.LookPitch;
            frame.Aspect = Usable(view?.Aspect ?? shot.Aspect);
            frame.Time = time.At(blend);
            frame.Target = target.At(blend);
            frame.Pose.Followed = followed.At(blend);
            frame.Pose.Velocity = velocity.At(blend);
            foreach (Stage stage in stages) stage.Show(frame, blend);
            return frame.Pose;
        }

        void SlideIntoBounds()
        {
            drag.HandOver(shot);
            View before = slide.TakeOff(shot);
            Bounds.Enter(shot);
            follow.Jump(shot);
            drag.Jump(shot);
            if (!Bounds.HasJustCut) slide.Hide(before, shot);
        }

        void Read(RigInput input)
        {
            shot.Target = input.Position;
            shot.Facing = input.Rotation;
            shot.Grounded = input.Grounded;
            shot.LookYaw = input.LookYaw;
            shot.LookPitch = input.LookPitch;
            shot.Aspect = Usable(input.Aspect);
        }

        // With no width to frame in, as in a collapsed window, it takes the lens's own shape.
        double Usable(double aspect) => aspect == 0 ? spareAspect : System.Math.Abs(aspect);

        void MoveBy(Vec3 move)
        {
            shot.Target += move;
            shot.Pose.Followed += move;
            target = target.MovedBy(move);
            followed = followed.MovedBy(move);
            foreach (Stage stage in stages) stage.MoveBy(move);
        }
    }
}
