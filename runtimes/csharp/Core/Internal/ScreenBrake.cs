using System;

namespace Camfeel.Internal
{
    /// <summary>
    /// Slows the target between the dead zone and a hard limit, so that it meets the limit with no kink.
    /// When the target stops, the camera coasts to a stop too, and no further than its goal.
    /// </summary>
    internal sealed class ScreenBrake
    {
        // Seconds in which the target may always close all but 2% of its gap to a limit.
        const double ApproachTime = 0.5;
        // Seconds. Once the limits let go, the camera coasts at most as far as its speed takes it in this.
        const double LongestCoast = 0.125;
        // Metres or radians. A smaller push is only rounding.
        const double NoPush = 1e-12;

        /// <summary>The velocity that the limits have given the camera, on top of its spring's.</summary>
        public Vec3 Carried;

        double coastTime = LongestCoast;
        double delay; // Seconds by which frames show the ticks late, while they show the target on time.
        Vec3 last; // The target's place after the latest step.
        Vec3 drift, pan; // How fast that place changes because the target moves, and because the camera does.
        double lastPush; // How fast the limits moved the camera on the latest step.

        public void Configure(RigSettings next) => delay = next.Timestep.Mode == TimestepMode.Fixed ? 1 / next.Timestep.Hz : 0;

        public void Stop()
        {
            Carried = pan = Vec3.Zero;
            lastPush = 0;
        }

        /// <summary>Where the target may be after a step. Its velocity is in the camera's axes.</summary>
        public Box Allow(Composition screen, Vec3 velocity, Shot shot, double dt)
        {
            Box box = screen.Limits, free = screen.DeadZone;
            if (dt == 0) return box;
            Vec3 from = box.Clamp(last);
            double half = Composition.HalfHeightAt(from.Z, shot), share = Maths.EaseShare(ApproachTime, dt);
            double looming = shot.Pose.Height > 0 ? 0 : velocity.Z * Math.Tan(shot.Pose.Fov / 2) / half;
            drift = new Vec3(velocity.X / (half * shot.Aspect) + from.X * looming, velocity.Y / half + from.Y * looming, -velocity.Z);
            for (int axis = 0; axis < 3; axis++)
            {
                double lead = drift[axis] * delay, coast = (drift[axis] + pan[axis]) * dt;
                box.Max[axis] = Reach(from[axis], free.Max[axis], box.Max[axis], lead, coast, share);
                box.Min[axis] = -Reach(-from[axis], -free.Min[axis], -box.Min[axis], -lead, -coast, share);
            }
            return box;
        }

        /// <summary>How far the camera coasts in a step, on what the limits have given it.</summary>
        public Vec3 Coast(double dt)
        {
            Carried *= Math.Exp(-dt / coastTime);
            return Carried * dt;
        }

        /// <summary>
        /// The step has ended with the target at a place, after a push of the camera that leaves it some room
        /// from its goal. The velocity is its spring's.
        /// </summary>
        public void Settle(Vec3 place, Vec3 push, double room, ref Vec3 velocity, double dt)
        {
            if (dt > 0) pan = (place - last) * (1 / dt) - drift;
            last = place;
            if (dt == 0) return;
            // Only a push that lasts gives speed, or a jump of the target would fling the camera past it.
            double size = push.Length, given = Math.Min(size / dt, lastPush);
            lastPush = size / dt;
            if (size < NoPush) return;
            // The spring gives up what fights the push, and what it gained on a gap that is now closed.
            double along = Vec3.Dot(velocity, push) / size;
            double spent = along < 0 ? Math.Min(-along, given) : -along * size / (room + size);
            velocity += push * (spent / size);
            Carried += push * ((given - Math.Max(0, spent)) / size);
            coastTime = Math.Min(LongestCoast, (room + Maths.NoLength) / Carried.Length);
        }

        // How far up one axis a step may go. It may close a share of the gap to the limit. If it is
        // faster, and would coast further, it loses speed in proportion as it closes the gap.
        static double Reach(double at, double deadZone, double limit, double lead, double coast, double share)
        {
            double gap = Math.Max(deadZone, limit - Math.Max(0, lead)) - at;
            double braked = gap > 0 && coast > 0 ? coast / (gap + coast) : 0;
            return Math.Max(deadZone, at + gap * Math.Max(share, braked));
        }
    }
}
