using System;
using Camfeel.Internal;

namespace Camfeel
{
    /// <summary>
    /// The follow camera. A NaN that got into a spring would stay for good, so a call whose target is
    /// not finite is ignored.
    /// </summary>
    public sealed class CameraRig
    {
        // Ticks. A frame that falls this little short of one still runs it, as 1/60 + 1/60 + ... must.
        const double TickTolerance = 1e-9;
        // Metres. It stands in for an infinite side of the bounds.
        static readonly Vec3 Far = new Vec3(1e30, 1e30, 1e30);

        readonly Rig rig;
        RigConfig config;
        bool hasStarted;
        RigInput last; // In canonical space.
        RigPose pose;
        double accumulator; // Ticks by which the latest frame is past the last tick.
        double frameBlend = 1;
        double? gameBlend; // The last frame's, if it came from the game and not from the clock.
        double spent; // Seconds of the coming tick that an event has already run.

        /// <exception cref="ArgumentException">Says why the preset cannot be played.</exception>
        public CameraRig(CameraPreset preset)
        {
            config = new RigConfig(preset);
            rig = new Rig(config);
            pose = UnitySpace.Pose(Vec3.Zero, Quat.Identity, Vec3.Zero, Vec3.Zero, config.Fov, config.ViewHeight, 0);
        }

        /// <summary>Collision is off until this is set.</summary>
        public SweepCallback Sweep
        {
            get { return rig.Collision.Callback; }
            set { rig.Collision.Callback = value; }
        }

        /// <summary>Seconds in the preset's tick, or 0 if it steps once a frame.</summary>
        public double TickLength => config.Hz > 0 ? 1 / config.Hz : 0;

        /// <summary>Call it once a frame, with the target as that frame draws it. It runs any ticks that are due.</summary>
        public RigPose Update(RigInput input, double deltaTime)
        {
            if (!input.IsFinite) return pose;
            if (hasStarted) RunFrame(UnitySpace.ToCanonical(input), Usable(deltaTime));
            else Teleport(input);
            gameBlend = null;
            return pose = rig.Pose(last, frameBlend);
        }

        /// <summary>Instead of Update: call this on each of the game's own fixed ticks, and Pose on each frame.</summary>
        public void Tick(RigInput input, double deltaTime)
        {
            if (!input.IsFinite) return;
            if (!hasStarted)
            {
                Teleport(input);
                return;
            }
            last = UnitySpace.ToCanonical(input);
            rig.Advance(last, Usable(deltaTime));
            rig.EndTick();
        }

        /// <summary>The blend runs from 0 at the last tick but one, to 1 at the last.</summary>
        public RigPose Pose(RigInput input, double blend)
        {
            if (!input.IsFinite) return pose;
            if (!hasStarted) Teleport(input);
            gameBlend = blend < 1 ? Math.Max(0, blend) : 1;
            return pose = rig.Pose(UnitySpace.ToCanonical(input), gameBlend.Value);
        }

        /// <summary>Starts again at rest on the target.</summary>
        public void Teleport(RigInput input)
        {
            if (!input.IsFinite) return;
            last = UnitySpace.ToCanonical(input);
            rig.Teleport(last);
            spent = accumulator * TickLength;
            hasStarted = true;
        }

        /// <summary>The target has been moved by jump, as through a portal. The camera goes with it.</summary>
        public void Cut(Vec3 jump, bool keepsVelocity)
        {
            if (!hasStarted || !jump.IsFinite) return;
            CatchUp();
            last.Position += UnitySpace.Mirror(jump);
            rig.Cut(last, keepsVelocity);
            if (config.Hz == 0) rig.EndTick();
        }

        /// <summary>The origin has moved by move, so every coordinate has that taken off it.</summary>
        public void ShiftOrigin(Vec3 move)
        {
            if (!move.IsFinite) return;
            rig.ShiftOrigin(UnitySpace.Mirror(move));
            last.Position -= UnitySpace.Mirror(move);
        }

        /// <summary>Replaces the preset's bounds, and outlasts a change of preset. An infinite side is open.</summary>
        public void SetBounds(Vec3 min, Vec3 max)
        {
            if (!IsLowCorner(min) || !IsLowCorner(-max)) return;
            rig.Bounds.Set(UnitySpace.Mirror(min.Clamp(-Far, Far)), UnitySpace.Mirror(max.Clamp(-Far, Far)));
        }

        /// <summary>Goes back to the preset's bounds, if it has any.</summary>
        public void ResetBounds() => rig.Bounds.Reset();

        /// <summary>Keeps the camera's position and velocity. If it throws, the old preset plays on.</summary>
        /// <exception cref="ArgumentException">Says why the preset cannot be played.</exception>
        public void SetPreset(CameraPreset preset)
        {
            var next = new RigConfig(preset);
            Vec3? from = null;
            if (hasStarted && !next.IsSameAs(config)) from = rig.ShownPosition(gameBlend ?? frameBlend);
            if (next.Hz != config.Hz)
            {
                if (CatchUp()) rig.EndTick();
                accumulator = spent = 0;
            }
            config = next;
            frameBlend = ClockBlend;
            rig.Configure(next);
            if (from.HasValue) rig.GlideFrom(from.Value, gameBlend ?? frameBlend);
        }

        double ClockBlend => config.Hz == 0 || !config.Interpolates ? 1 : accumulator > TickTolerance ? accumulator : 0;

        // False for a NaN too.
        static bool IsLowCorner(Vec3 v) =>
            v.X < double.PositiveInfinity && v.Y < double.PositiveInfinity && v.Z < double.PositiveInfinity;

        static double Usable(double dt) => dt > 0 && Maths.IsFinite(dt) ? dt : 0;

        void RunFrame(RigInput input, double frameDt)
        {
            double dt = Math.Min(frameDt, config.MaxFrameDt);
            if (config.Hz > 0) RunTicks(input, dt, frameDt);
            else
            {
                rig.Advance(input, dt);
                rig.EndTick();
            }
            last = input;
        }

        // Each tick sees the target where it was at that tick's own time, between two frames.
        void RunTicks(RigInput input, double dt, double frameDt)
        {
            accumulator += dt * config.Hz;
            long ticks = (long)Math.Floor(accumulator + TickTolerance);
            accumulator -= ticks;
            frameBlend = ClockBlend;
            for (long left = ticks - 1; left >= 0; left--)
            {
                double ticksAgo = accumulator + left;
                RigInput seen = ticksAgo <= TickTolerance
                    ? input
                    : Between(last, input, Math.Max(0, 1 - ticksAgo / config.Hz / frameDt));
                rig.Advance(seen, Math.Max(0, TickLength - spent));
                rig.EndTick();
                spent = 0;
            }
        }

        static RigInput Between(RigInput from, RigInput to, double share) => new RigInput
        {
            Position = Vec3.Lerp(from.Position, to.Position, share),
            Rotation = Quat.Slerp(from.Rotation, to.Rotation, share),
            Velocity = to.Velocity,
            Grounded = from.Grounded,
            LookYaw = Maths.LerpAngle(from.LookYaw, to.LookYaw, share),
            LookPitch = Maths.Lerp(from.LookPitch, to.LookPitch, share),
            Aspect = to.Aspect,
        };

        // Runs the coming tick as far as the last frame. Returns whether there was any of it to run.
        bool CatchUp()
        {
            double due = accumulator * TickLength - spent;
            if (!hasStarted || due <= TickTolerance) return false;
            rig.Advance(last, due);
            spent += due;
            return true;
        }
    }
}
