using System;

namespace Camfeel.Internal
{
    /// <summary>Orbit and offset: the camera on a rigid arm, turned about its pivot by the heading and the look.</summary>
    internal sealed class BoomStage : Stage
    {
        OrbitSettings orbit;
        bool turns;
        Boom rest;
        double restYaw;
        Vec3 restPivot; // In the resting view's level frame.
        Vec3 arm, aimArm; // From the pivot, in the view's own frame.

        public override void Configure(RigSettings next)
        {
            orbit = next.Orbit;
            turns = next.Heading != null || orbit != null;
            rest = new Boom { Pivot = next.Framing.Pivot, Offset = next.Framing.Offset, AimOffset = next.Framing.AimOffset };
            Vec3 sight = rest.AimOffset - rest.Offset;
            double level = Maths.LevelLength(sight);
            restYaw = level > 0 ? Maths.YawOf(sight) : 0;
            rest.RestPitch = Math.Atan2(sight.Y, level);
            rest.Rotation = Quat.FromYawPitch(restYaw, rest.RestPitch);
            arm = rest.Rotation.Inverse * rest.Arm;
            aimArm = rest.Rotation.Inverse * (rest.AimOffset - rest.Pivot);
            restPivot = Quat.FromYawPitch(-restYaw, 0) * rest.Pivot;
            rest.Length = arm.Length < Maths.NoLength ? 0 : arm.Length;
        }

        public override void Snap(Shot shot) => Turn(shot);
        public override void Advance(Shot shot, double dt) => Turn(shot);
        public override void Jump(Shot shot) => Turn(shot);
        public override void Retune(Shot shot, Boom before) => Turn(shot);
        public override void Show(Shot frame, double blend) => Turn(frame);

        void Turn(Shot shot)
        {
            double yaw = restYaw + shot.Heading, pitch = rest.RestPitch;
            if (orbit != null)
            {
                yaw += shot.LookYaw;
                pitch = Maths.Clamp(pitch + shot.LookPitch, orbit.MinPitch, orbit.MaxPitch);
            }
            shot.Pose.LookPitch = pitch - rest.RestPitch;
            shot.Boom = rest;
            shot.Boom.Yaw = yaw;
            shot.Boom.Pitch = pitch;
            if (!turns) return;
            shot.Boom.Rotation = Quat.FromYawPitch(yaw, pitch);
            shot.Boom.Pivot = Quat.FromYawPitch(yaw, 0) * restPivot;
            shot.Boom.Offset = shot.Boom.Pivot + shot.Boom.Rotation * arm;
            shot.Boom.AimOffset = shot.Boom.Pivot + shot.Boom.Rotation * aimArm;
        }
    }
}
