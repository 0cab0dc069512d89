namespace Camfeel.Internal
{
    /// <summary>The rigid arm that carries the camera, as it is turned at one moment.</summary>
    internal struct Boom
    {
        /// <summary>The view before any aim spring. Its horizon is level.</summary>
        public Quat Rotation;
        /// <summary>From the followed point to the pivot, the camera and the spot that it looks at, in world axes.</summary>
        public Vec3 Pivot, Offset, AimOffset;
        /// <summary>From the pivot to the camera, or 0 if that is too short to have a direction.</summary>
        public double Length;
        /// <summary>The view's pitch before the player looks.</summary>
        public double RestPitch;
        /// <summary>Radians of Rotation, to the left of forward and upwards.</summary>
        public double Yaw, Pitch;

        public Vec3 Arm => Offset - Pivot;
    }
}
