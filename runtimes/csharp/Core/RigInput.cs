namespace Camfeel
{
    /// <summary>All that the game tells the rig, in Unity's world space.</summary>
    public struct RigInput
    {
        public Vec3 Position;
        /// <summary>The target faces its own +Z.</summary>
        public Quat Rotation;
        /// <summary>Null when the game does not know it. It is then worked out from the position.</summary>
        public Vec3? Velocity;
        public bool Grounded;
        /// <summary>Degrees to the right and downwards from the resting view, as Euler angles go.</summary>
        public double LookYaw, LookPitch;
        /// <summary>The screen's width over its height. Bounds and framing on screen need it.</summary>
        public double Aspect;

        /// <summary>A grounded target, with no look, on a 16:9 screen.</summary>
        public RigInput(Vec3 position, Quat rotation) : this()
        {
            Position = position;
            Rotation = rotation;
            Grounded = true;
            Aspect = 16.0 / 9;
        }

        internal bool IsFinite =>
            Position.IsFinite && Velocity.GetValueOrDefault().IsFinite &&
            Internal.Maths.IsFinite(
                Rotation.X + Rotation.Y + Rotation.Z + Rotation.W + LookYaw + LookPitch + Aspect);
    }
}
