namespace Camfeel.Internal
{
    /// <summary>What a frame needs from a tick.</summary>
    internal struct TickState
    {
        public Vec3 Followed, Velocity, Target;
        public double Heading, BoomShare, Fov, Time;
        public Quat Aim;

        public static TickState Lerp(TickState from, TickState to, double blend) => blend == 1 ? to : new TickState
        {
            Followed = Vec3.Lerp(from.Followed, to.Followed, blend),
            Velocity = Vec3.Lerp(from.Velocity, to.Velocity, blend),
            Target = Vec3.Lerp(from.Target, to.Target, blend),
            Heading = Maths.LerpAngle(from.Heading, to.Heading, blend),
            BoomShare = Maths.Lerp(from.BoomShare, to.BoomShare, blend),
            Fov = Maths.Lerp(from.Fov, to.Fov, blend),
            Time = Maths.Lerp(from.Time, to.Time, blend),
            Aim = Quat.Lerp(from.Aim, to.Aim, blend),
        };

        public void MoveBy(Vec3 move)
        {
            Followed += move;
            Target += move;
        }
    }
}
