using System;

namespace Camfeel.Internal
{
    /// <summary>Keeps the pivot in sight of the target, and the camera in sight of the pivot.</summary>
    internal sealed class CollisionStage
    {
        // Metres. Each sweep's sphere is this much smaller than the last, so it never starts touching.
        const double Skin = 0.001;
        // Tries at moving a sphere out of what it started in. Each overshoots ten times as far.
        const int Escapes = 4;

        public SweepCallback Callback;
        /// <summary>The share of the boom's length that the camera has eased to.</summary>
        public double Share = 1;

        RigConfig config;
        Vec3 pivot, arm;
        double room; // Metres along the boom that the camera could go, up to its length and the margin.
        Vec3 lastFree; // Where the camera would have been with no collision, on the last step.

        public bool IsOn => config.HasCollision && Callback != null;

        public void Configure(RigConfig next)
        {
            config = next;
            if (!config.HasCollision) Share = 1;
        }

        public void MoveBy(Vec3 move) => lastFree += move;

        /// <summary>Slides the pivot along whatever is between it and the target. Returns how far that moved it.</summary>
        public Vec3 HoldPivot(Vec3 target, Vec3 followed, Boom boom)
        {
            Vec3 free = pivot = followed + boom.Pivot;
            var sweep = new Sweep { Origin = target + Vec3.Up * boom.Pivot.Y, Radius = config.Radius + 2 * Skin };
            if (!CastToPivot(ref sweep)) return Vec3.Zero;
            pivot += sweep.Normal * ((sweep.Distance - sweep.Length) * Vec3.Dot(sweep.Direction, sweep.Normal));
            // In a corner, sliding along one wall leads into the other.
            sweep.Radius = config.Radius + Skin;
            if (CastToPivot(ref sweep)) pivot = sweep.Origin + sweep.Direction * sweep.Distance;
            return pivot - free;
        }

        /// <summary>Sweeps the boom. After HoldPivot.</summary>
        public void MeasureRoom(Boom boom)
        {
            arm = boom.Offset - boom.Pivot;
            room = boom.Length > 0 ? RoomAlong(arm / boom.Length, boom) : 0;
        }

        /// <summary>After HoldPivot. When it snaps, the camera goes straight to where it would settle.</summary>
        public void Advance(double dt, Boom boom, bool snaps)
        {
            MeasureRoom(boom);
            Vec3 drift = pivot + arm - lastFree;
            lastFree = pivot + arm;
            if (boom.Length == 0) return;

            double clear = room;
            if (!snaps && dt > 0 && config.PullInTime > 0) clear = Math.Min(room, RoomAhead(drift, dt, boom));
            double spare = Math.Max(0, clear - config.Margin);
            double wanted = spare < boom.Length - Maths.NoLength ? spare / boom.Length : 1;
            double ease = Maths.EaseShare(wanted < Share ? config.PullInTime : config.EaseOutTime, dt);
            Share = snaps ? wanted : Math.Min(Maths.Lerp(Share, wanted, ease), room / boom.Length);
        }

        /// <summary>The camera at a share of the boom, or nearer if it must be. After MeasureRoom.</summary>
        public Vec3 Place(double share, Boom boom) =>
            boom.Length > 0 ? pivot + arm * Math.Min(share, room / boom.Length) : pivot;

        /// <summary>Brings a point in to where the pivot can see it. Returns whether it had to. After HoldPivot.</summary>
        public bool KeepInSight(ref Vec3 point)
        {
            Vec3 line = point - pivot;
            double radius = Math.Max(0, config.Radius - Skin);
            var sweep = new Sweep { Origin = pivot, Direction = line.Normalized, Length = line.Length, Radius = radius };
            if (sweep.Length < Maths.NoLength || !UnitySpace.Cast(Callback, ref sweep) || sweep.StartedInside) return false;
            point = pivot + sweep.Direction * sweep.Distance;
            return true;
        }

        // Sweeps to where the boom is about to be, so that it moves in before it is blocked.
        double RoomAhead(Vec3 drift, double dt, Boom boom)
        {
            Vec3 along = arm / boom.Length, across = drift.Flatten(along);
            // Never more than 45 degrees ahead, however fast the player flicks the view.
            Vec3 lead = (across * (config.PullInTime / dt / boom.Length)).ClampLength(1);
            return RoomAlong((along + lead).Normalized, boom);
        }

        double RoomAlong(Vec3 direction, Boom boom)
        {
            double reach = boom.Length + config.Margin;
            var sweep = new Sweep { Origin = pivot, Direction = direction, Length = reach, Radius = config.Radius };
            // Far from the origin, rounding can put the pivot back inside what it was held clear of.
            return UnitySpace.Cast(Callback, ref sweep) && !sweep.StartedInside ? sweep.Distance : reach;
        }

        // A sphere that cannot be got out of what it is in counts as hitting nothing.
        bool CastToPivot(ref Sweep sweep)
        {
            for (int tries = 0; tries <= Escapes; tries++)
            {
                Vec3 line = pivot - sweep.Origin;
                sweep.Length = line.Length;
                sweep.Direction = sweep.Length < Maths.NoLength ? Vec3.Up : line / sweep.Length;
                if (!UnitySpace.Cast(Callback, ref sweep)) return false;
                if (!sweep.StartedInside) return true;
                sweep.Origin += sweep.Normal * (sweep.Distance + Skin * Math.Pow(10, tries));
            }
            return false;
        }
    }
}
