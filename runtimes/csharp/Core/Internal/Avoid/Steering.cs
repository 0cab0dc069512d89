using System;

namespace Camfeel.Internal.Avoid
{
    /// <summary>Watches the player's look. A view that they have chosen stays theirs until they move on.</summary>
    internal sealed class Steering
    {
        // Radians a second. A slower look is a stick's drift.
        const double Drift = 0.05;
        // Seconds for which the target must run, at over this many m/s, before a look is let go of.
        const double LetGoTime = 0.5, Running = 0.5;
        // Radians above the level within which a view is not looking up.
        const double Level = 0.01;

        /// <summary>Radians a second at which the arm is swinging and rising, by the look and the heading.</summary>
        public Vec3 Turning;

        // Seconds for which each is still held. Any look holds the swing, and one up or down the rise.
        double yawTime, pitchTime;
        double lookYaw, yaw, pitch;

        public bool HoldsYaw => yawTime > 0;
        public bool HoldsPitch => pitchTime > 0;
        /// <summary>Whether the view is above the level, which takes the camera down to the floor.</summary>
        public bool LooksUp => pitch > Level;

        public void Start(Shot shot)
        {
            yawTime = pitchTime = 0;
            Turning = Vec3.Zero;
            Remember(shot);
        }

        public void Advance(Shot shot, double dt)
        {
            Turning = new Vec3(Maths.ShortWay(shot.Boom.Yaw - yaw), pitch - shot.Boom.Pitch, 0) / dt;
            double run = shot.TargetVelocity.Length > Running ? dt : 0;
            yawTime = LookSince(shot) > Drift * dt ? LetGoTime : yawTime - run;
            pitchTime = Math.Abs(Turning.Y) > Drift ? LetGoTime : pitchTime - run;
            Remember(shot);
        }

        /// <summary>Radians by which the player has looked since the latest step, on the axis that has most.</summary>
        public double LookSince(Shot shot) =>
            Math.Max(Math.Abs(Maths.ShortWay(shot.Boom.Yaw - shot.Heading - lookYaw)), Math.Abs(shot.Boom.Pitch - pitch));

        /// <summary>Takes the view as it is, with no look of the player's to thank for it.</summary>
        public void Remember(Shot shot)
        {
            lookYaw = shot.Boom.Yaw - shot.Heading;
            yaw = shot.Boom.Yaw;
            pitch = shot.Boom.Pitch;
        }
    }
}
