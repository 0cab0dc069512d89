namespace Camfeel.Internal
{
    /// <summary>Where the follow stage should be: look-ahead, then held height, then the dead zone.</summary>
    internal sealed class GoalStage
    {
        /// <summary>The middle of the dead zone, which the target pushes along.</summary>
        public Vec3 Anchor;
        /// <summary>The last step ended a hold, so the goal's change of height was a jump and not travel.</summary>
        public bool Landed;
        public bool WasGrounded = true;

        RigConfig config;
        Vec3 ahead; // The target with its lead, at the held height.
        Vec3 smoothedVelocity;

        public void Configure(RigConfig next)
        {
            config = next;
            if (!config.HasLookAhead) smoothedVelocity = Vec3.Zero;
        }

        public void Snap(Vec3 target)
        {
            Anchor = ahead = target;
            smoothedVelocity = Vec3.Zero;
            WasGrounded = true;
        }

        public void MoveBy(Vec3 move)
        {
            ahead += move;
            Anchor += move;
        }

        public void Advance(Step step, bool grounded)
        {
            Vec3 next = step.Target;
            if (config.HasLookAhead) next += Lead(step);
            if (config.HoldsHeight && !grounded)
                next.Y = Maths.Clamp(ahead.Y, next.Y - config.HeldRise, next.Y + config.HeldFall);
            Landed = config.HoldsHeight && grounded && !WasGrounded;
            WasGrounded = grounded;
            ahead = next;

            if (config.HasDeadZone)
            {
                Vec3 away = step.Axes.Inverse * (ahead - Anchor);
                Anchor += step.Axes * (away - away.Clamp(config.ZoneMin, config.ZoneMax));
            }
            else Anchor = ahead;
        }

        Vec3 Lead(Step step)
        {
            smoothedVelocity = Vec3.Lerp(smoothedVelocity, step.Velocity, Maths.EaseShare(config.LeadSmoothing, step.Dt));
            Vec3 lead = step.Axes * Vec3.Scale(step.Axes.Inverse * smoothedVelocity, config.LeadTime);
            return lead.ClampLength(config.MaxLead);
        }
    }
}
