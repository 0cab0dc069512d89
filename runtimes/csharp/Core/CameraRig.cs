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
        // Metres. It stands in for an infinite side of the bounds.
        static readonly Vec3 Far = new Vec3(1e30, 1e30, 1e30);

        readonly Driver driver;
        RigInput last; // In canonical space.
        RigPose pose;

        /// <exception cref="ArgumentException">Says why the preset cannot be played.</exception>
        public CameraRig(CameraPreset preset)
        {
            var config = new RigConfig(preset);
            driver = new Driver(config);
            pose = UnitySpace.Pose(LensStage.RestingView(config.Settings.Lens));
        }

        /// <summary>Collision is off until this is set.</summary>
        public SweepCallback Sweep
        {
            get { return driver.Rig.Probe.Sweep; }
            set { driver.Rig.Probe.Sweep = value; }
        }

        /// <summary>Seconds in the preset's tick, or 0 if it steps once a frame.</summary>
        public double TickLength => driver.Hz > 0 ? 1 / driver.Hz : 0;

        /// <summary>Call it once a frame, with the target as that frame draws it. It runs any ticks that are due.</summary>
        public RigPose Update(RigInput input, double deltaTime)
        {
            if (!input.IsFinite) return pose;
            RigInput next = UnitySpace.ToCanonical(input);
            if (driver.HasStarted) driver.RunFrame(Usable(deltaTime), last, next);
            else driver.Start(next);
            last = next;
            return pose = UnitySpace.Pose(driver.Show(next));
        }

        /// <summary>Instead of Update: call this on each of the game's own fixed ticks, and Pose on each frame.</summary>
        public void Tick(RigInput input, double deltaTime)
        {
            if (!input.IsFinite) return;
            last = UnitySpace.ToCanonical(input);
            if (!driver.HasStarted) driver.Start(last);
            else
            {
                driver.Rig.Advance(last, Usable(deltaTime));
                driver.Rig.EndTick();
            }
        }

        /// <summary>The blend runs from 0 at the last tick but one, to 1 at the last.</summary>
        public RigPose Pose(RigInput input, double blend)
        {
            if (!input.IsFinite) return pose;
            if (!driver.HasStarted) Teleport(input);
            return pose = UnitySpace.Pose(driver.Show(UnitySpace.ToCanonical(input), blend < 1 ? Math.Max(0, blend) : 1));
        }

        /// <summary>Starts again at rest on the target.</summary>
        public void Teleport(RigInput input)
        {
            if (!input.IsFinite) return;
            last = UnitySpace.ToCanonical(input);
            driver.Start(last);
        }

        /// <summary>The target has been moved by jump, as through a portal. The camera goes with it.</summary>
        public void Cut(Vec3 jump, bool keepsVelocity)
        {
            if (!driver.HasStarted || !jump.IsFinite) return;
            driver.CatchUp(last);
            last.Position += UnitySpace.Mirror(jump);
            driver.Rig.Cut(last, keepsVelocity);
            if (driver.Hz == 0) driver.Rig.EndTick();
        }

        /// <summary>The origin has moved by move, so every coordinate has that taken off it.</summary>
        public void ShiftOrigin(Vec3 move)
        {
            if (!move.IsFinite) return;
            driver.Rig.ShiftOrigin(UnitySpace.Mirror(move));
            last.Position -= UnitySpace.Mirror(move);
        }

        /// <summary>Replaces the preset's bounds, and outlasts a change of preset. An infinite side is open.</summary>
        public void SetBounds(Vec3 min, Vec3 max)
        {
            if (!IsLowCorner(min) || !IsLowCorner(-max)) return;
            driver.Rig.Bounds.Set(UnitySpace.Mirror(min.Clamp(-Far, Far)), UnitySpace.Mirror(max.Clamp(-Far, Far)));
        }

        /// <summary>Goes back to the preset's bounds, if it has any.</summary>
        public void ResetBounds() => driver.Rig.Bounds.Reset();

        /// <summary>Keeps the camera's position and velocity. If it throws, the old preset plays on.</summary>
        /// <exception cref="ArgumentException">Says why the preset cannot be played.</exception>
        public void SetPreset(CameraPreset preset) => driver.Retune(new RigConfig(preset), last);

        // False for a NaN too.
        static bool IsLowCorner(Vec3 v) =>
            v.X < double.PositiveInfinity && v.Y < double.PositiveInfinity && v.Z < double.PositiveInfinity;

        static double Usable(double dt) => dt > 0 && Maths.IsFinite(dt) ? dt : 0;
    }
}
