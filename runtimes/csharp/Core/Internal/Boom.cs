using System;

namespace Camfeel.Internal
{
    /// <summary>The orbit and offset stage: the camera on a rigid arm, turned about its pivot.</summary>
    internal sealed class Boom
    {
        /// <summary>The view before any aim spring. Its horizon is level.</summary>
        public Quat Rotation;
        /// <summary>From the followed point, in world axes.</summary>
        public Vec3 Pivot, Offset, AimOffset;
        /// <summary>From the pivot to the camera, or 0 if that is too short to have a direction.</summary>
        public double Length;
        /// <summary>The view's pitch before the player looks, and their look within its limits.</summary>
        public double RestPitch, LookPitch;

        RigConfig config;
        double restYaw;
        Vec3 levelPivot; // In the resting view's level frame.
        Vec3 arm, aimArm; // From the pivot, in the view's own frame.

        public void Configure(RigConfig next)
        {
            config = next;
            Pivot = config.Pivot;
            Offset = config.Offset;
            AimOffset = config.AimOffset;
            Vec3 sight = AimOffset - Offset;
            double level = Maths.LevelLength(sight);
            restYaw = level > 0 ? Maths.YawOf(sight) : 0;
            RestPitch = Math.Atan2(sight.Y, level);
            Rotation = Quat.FromYawPitch(restYaw, RestPitch);
            arm = Rotation.Inverse * (Offset - Pivot);
            aimArm = Rotation.Inverse * (AimOffset - Pivot);
            levelPivot = Quat.FromYawPitch(-restYaw, 0) * Pivot;
            Length = arm.Length < Maths.NoLength ? 0 : arm.Length;
        }

        public void Turn(double heading, double lookYaw, double lookPitch)
        {
            LookPitch = 0;
            if (!config.HasHeading && !config.HasOrbit) return;
            double yaw = restYaw + heading, pitch = RestPitch;
            if (config.HasOrbit)
            {
                yaw += lookYaw;
                pitch = Maths.Clamp(pitch + lookPitch, config.MinPitch, config.MaxPitch);
                LookPitch = pitch - RestPitch;
            }
            Rotation = Quat.FromYawPitch(yaw, pitch);
            Pivot = Quat.FromYawPitch(yaw, 0) * levelPivot;
            Offset = Pivot + Rotation * arm;
            AimOffset = Pivot + Rotation * aimArm;
        }
    }
}
