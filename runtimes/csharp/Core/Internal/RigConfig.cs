using System.Collections;
using System.Reflection;

namespace Camfeel.Internal
{
    /// <summary>A checked copy of a preset, in canonical space: metres, seconds and radians.</summary>
    internal sealed class RigConfig
    {
        /// <summary>Ticks a second, or 0 for one step a frame.</summary>
        public readonly double Hz;
        public readonly double MaxFrameDt;
        public readonly bool Interpolates;

        public readonly FollowLaw Law;
        /// <summary>Infinity for no limit. MaxLag wins over MaxSpeed.</summary>
        public readonly double MaxSpeed, MaxLag;
        /// <summary>Whether values for each axis apply in the heading's frame, and not the world's.</summary>
        public readonly bool InHeadingAxes;

        public readonly bool HasHeading, HeadsAlongVelocity;
        public readonly Spring HeadingSpring;
        public readonly double HeadingMinSpeed;

        public readonly bool HasOrbit;
        public readonly double MinPitch, MaxPitch;

        /// <summary>From the followed point to the pivot, the camera, and the spot that it looks at.</summary>
        public readonly Vec3 Pivot, Offset, AimOffset;

        public readonly bool HasLookAhead;
        public readonly Vec3 LeadTime;
        public readonly double LeadSmoothing, MaxLead;

        public readonly bool HoldsHeight;
        public readonly double HeldRise, HeldFall;

        public readonly bool HasDeadZone;
        public readonly Vec3 ZoneMin, ZoneMax;

        public readonly bool HasBounds, BoundsKeepCamera;
        public readonly Vec3 BoundsMin, BoundsMax;

        public readonly bool HasCollision;
        public readonly double Radius, Margin, PullInTime, EaseOutTime;

        public readonly bool HasAim;
        public readonly Spring AimSpring;

        public readonly double Fov, WidenBy, FullSpeed, WidenTime;
        /// <summary>Of an orthographic view, or 0 for a perspective lens.</summary>
        public readonly double ViewHeight;

        public RigConfig(CameraPreset preset)
        {
            PresetCheck.Check(preset);

            Hz = preset.timestep.mode == "fixed" ? preset.timestep.hz : 0;
            MaxFrameDt = preset.timestep.maxFrameDt;
            Interpolates = preset.timestep.interpolate;

            var follow = preset.follow;
            Law = new FollowLaw(follow);
            MaxSpeed = follow.hasMaxSpeed ? follow.maxSpeed : double.PositiveInfinity;
            MaxLag = follow.hasMaxLag ? follow.maxLag : double.PositiveInfinity;
            InHeadingAxes = follow.axes == "heading" && preset.heading.enabled;

            HasHeading = preset.heading.enabled;
            HeadsAlongVelocity = preset.heading.source == "velocity";
            HeadingSpring = new Spring(preset.heading.stiffness, preset.heading.dampingRatio);
            HeadingMinSpeed = preset.heading.minSpeed;

            HasOrbit = preset.orbit.enabled;
            // Unity's pitch runs downwards, so the limits change places.
            MinPitch = UnitySpace.LookAngle(preset.orbit.maxPitch);
            MaxPitch = UnitySpace.LookAngle(preset.orbit.minPitch);

            var framing = preset.framing;
            Pivot = UnitySpace.Vector(framing.pivot);
            Offset = UnitySpace.Vector(framing.offset);
            AimOffset = UnitySpace.Vector(framing.aimOffset);

            var lookAhead = framing.lookAhead;
            HasLookAhead = lookAhead.enabled;
            LeadTime = new Vec3(lookAhead.time[0], lookAhead.time[1], lookAhead.time[2]);
            LeadSmoothing = lookAhead.smoothing;
            MaxLead = lookAhead.maxDistance;

            HoldsHeight = framing.holdHeight.enabled;
            HeldRise = framing.holdHeight.rise;
            HeldFall = framing.holdHeight.fall;

            HasDeadZone = framing.deadZone.enabled;
            UnitySpace.Box(framing.deadZone.min, framing.deadZone.max, out ZoneMin, out ZoneMax);

            HasBounds = framing.bounds.enabled;
            BoundsKeepCamera = HasBounds && framing.bounds.keep == "camera";
            UnitySpace.Box(framing.bounds.min, framing.bounds.max, out BoundsMin, out BoundsMax);

            HasCollision = preset.collision.enabled;
            Radius = preset.collision.radius;
            Margin = preset.collision.margin;
            PullInTime = preset.collision.pullInTime;
            EaseOutTime = preset.collision.easeOutTime;

            HasAim = preset.aim.enabled;
            AimSpring = new Spring(preset.aim.stiffness, preset.aim.dampingRatio);

            var lens = preset.lens;
            bool isFlat = lens.projection == "orthographic";
            Fov = lens.fov * Maths.RadiansPerDegree;
            WidenBy = isFlat ? 0 : lens.widenBy * Maths.RadiansPerDegree;
            FullSpeed = lens.fullSpeed;
            WidenTime = lens.widenTime;
            ViewHeight = isFlat ? lens.designHeight / lens.pixelsPerMetre : 0;
        }

        public bool IsSameAs(RigConfig other) => HaveSameFields(this, other);

        static bool HaveSameFields(object a, object b)
        {
            foreach (FieldInfo field in a.GetType().GetFields(BindingFlags.Instance | BindingFlags.Public | BindingFlags.NonPublic))
            {
                object own = field.GetValue(a), others = field.GetValue(b);
                bool isSame = own is FollowLaw
                    ? HaveSameFields(own, others)
                    : StructuralComparisons.StructuralEqualityComparer.Equals(own, others);
                if (!isSame) return false;
            }
            return true;
        }
    }
}
