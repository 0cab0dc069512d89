using System;

namespace Camfeel.Internal
{
    /// <summary>Refuses a preset that cannot be played, and names the field.</summary>
    internal static class PresetCheck
    {
        const int Version = 1;

        sealed class Rule
        {
            readonly string needs;
            readonly Predicate<double> holds;

            public Rule(string needs, Predicate<double> holds)
            {
                this.needs = needs;
                this.holds = value => Maths.IsFinite(value) && holds(value);
            }

            public void One(string field, double value) => Require(holds(value), field, needs);

            public void Three(string field, double[] values) =>
                Require(values?.Length == 3 && Array.TrueForAll(values, holds), field, "three values, each " + needs);
        }

        static readonly Rule Number = new Rule("a number", value => true);
        static readonly Rule Positive = new Rule("a number above 0", value => value > 0);
        static readonly Rule NotNegative = new Rule("a number of 0 or more", value => value >= 0);

        public static void Check(CameraPreset preset)
        {
            if (preset?.format != "camfeel-export")
                throw Refusal("it is not a preset.json from Camfeel's Export. Export it for this engine first.");
            if (preset.version > Version)
                throw Refusal($"its version {preset.version} is newer than this runtime's. Export the runtime again too.");
            Require(preset.version == Version, "version", Version.ToString());
            if (preset.engine != "unity") throw Refusal($"it was exported for {preset.engine}, and not for unity.");

            var timestep = Section("timestep", preset.timestep);
            OneOf("timestep.mode", timestep.mode, "fixed", "frame");
            Positive.One("timestep.hz", timestep.hz);
            Positive.One("timestep.maxFrameDt", timestep.maxFrameDt);

            CheckFollow(Section("follow", preset.follow));

            var heading = Section("heading", preset.heading);
            NotNegative.One("heading.dampingRatio", heading.dampingRatio);
            Positive.One("heading.stiffness", heading.stiffness);
            OneOf("heading.source", heading.source, "facing", "velocity");
            NotNegative.One("heading.minSpeed", heading.minSpeed);

            var orbit = Section("orbit", preset.orbit);
            Number.One("orbit.minPitch", orbit.minPitch);
            Number.One("orbit.maxPitch", orbit.maxPitch);

            CheckFraming(Section("framing", preset.framing));

            var collision = Section("collision", preset.collision);
            NotNegative.One("collision.radius", collision.radius);
            NotNegative.One("collision.margin", collision.margin);
            NotNegative.One("collision.pullInTime", collision.pullInTime);
            NotNegative.One("collision.easeOutTime", collision.easeOutTime);

            var aim = Section("aim", preset.aim);
            NotNegative.One("aim.dampingRatio", aim.dampingRatio);
            Positive.One("aim.stiffness", aim.stiffness);

            CheckLens(Section("lens", preset.lens));
            if (Section("rail", preset.rail).enabled) CheckRail(preset.rail);
        }

        public static void Require(bool holds, string field, string needs)
        {
            if (!holds) throw Refusal($"{field} must be {needs}.");
        }

        static void CheckFollow(CameraPreset.Follow follow)
        {
            OneOf("follow.law", follow.law, FollowLaw.LawNames);
            OneOf("follow.solver", follow.solver, FollowLaw.SolverNames);
            OneOf("follow.targetSampling", follow.targetSampling, "linear", "hold");
            NotNegative.Three("follow.dampingRatio", follow.dampingRatio);
            Positive.Three("follow.stiffness", follow.stiffness);
            NotNegative.Three("follow.feedForward", follow.feedForward);
            Positive.Three("follow.factor", follow.factor);
            Positive.Three("follow.rate", follow.rate);
            Positive.Three("follow.speed", follow.speed);
            Positive.Three("follow.smoothTime", follow.smoothTime);
            NotNegative.One("follow.maxSpeed", follow.maxSpeed);
            NotNegative.One("follow.maxLag", follow.maxLag);
            OneOf("follow.axes", follow.axes, "world", "heading");
        }

        static void CheckFraming(CameraPreset.Framing framing)
        {
            Number.Three("framing.pivot", framing.pivot);
            Number.Three("framing.offset", framing.offset);
            Number.Three("framing.aimOffset", framing.aimOffset);

            var lookAhead = Section("framing.lookAhead", framing.lookAhead);
            NotNegative.Three("framing.lookAhead.time", lookAhead.time);
            NotNegative.One("framing.lookAhead.smoothing", lookAhead.smoothing);
            NotNegative.One("framing.lookAhead.maxDistance", lookAhead.maxDistance);

            var deadZone = Section("framing.deadZone", framing.deadZone);
            Number.Three("framing.deadZone.min", deadZone.min);
            Number.Three("framing.deadZone.max", deadZone.max);

            var holdHeight = Section("framing.holdHeight", framing.holdHeight);
            NotNegative.One("framing.holdHeight.rise", holdHeight.rise);
            NotNegative.One("framing.holdHeight.fall", holdHeight.fall);

            var bounds = Section("framing.bounds", framing.bounds);
            OneOf("framing.bounds.keep", bounds.keep, "view", "camera");
            Number.Three("framing.bounds.min", bounds.min);
            Number.Three("framing.bounds.max", bounds.max);
        }

        static void CheckLens(CameraPreset.Lens lens)
        {
            OneOf("lens.projection", lens.projection, "perspective", "orthographic");
            Positive.One("lens.fov", lens.fov);
            NotNegative.One("lens.widenBy", lens.widenBy);
            Positive.One("lens.aspect", lens.aspect);
            Positive.One("lens.fullSpeed", lens.fullSpeed);
            NotNegative.One("lens.widenTime", lens.widenTime);
            Positive.One("lens.pixelsPerMetre", lens.pixelsPerMetre);
            Positive.One("lens.designHeight", lens.designHeight);
        }

        static void CheckRail(CameraPreset.Rail rail)
        {
            OneOf("rail.timing", rail.timing, "distance", "parameter");
            OneOf("rail.easing", rail.easing, Easing.Names);
            OneOf("rail.orientation", rail.orientation, "level", "minimal", "target", "keyed");
            Positive.One("rail.duration", rail.duration);
            Positive.One("rail.length", rail.length);
            Number.Three("rail.lookAt", rail.lookAt);
            Numbers("rail.positions", rail.positions);
            Numbers("rail.inHandles", rail.inHandles);
            Numbers("rail.outHandles", rail.outHandles);

            var table = Section("rail.table", rail.table);
            Numbers("rail.table.distances", table.distances);
            Numbers("rail.table.segments", table.segments);
            Numbers("rail.table.coefficients", table.coefficients);

            Numbers("rail.stations", rail.stations);
            Numbers("rail.rolls", rail.rolls);
            Numbers("rail.rollSlopes", rail.rollSlopes);
            Numbers("rail.lookStations", rail.lookStations);
            Numbers("rail.lookRotations", rail.lookRotations);

            var ups = Section("rail.ups", rail.ups);
            Numbers("rail.ups.parameters", ups.parameters);
            Numbers("rail.ups.distances", ups.distances);
            Numbers("rail.ups.vectors", ups.vectors);
            Number.One("rail.ups.twist", ups.twist);

            if (!ListsAgree(rail)) throw Refusal("the rail's lists do not agree in length.");
        }

        static bool ListsAgree(CameraPreset.Rail rail)
        {
            int numbers = rail.positions.Length;
            int segments = numbers / 3 - (rail.closed ? 0 : 1);
            int cells = rail.table.segments.Length;
            int ups = rail.ups.parameters.Length;
            return numbers >= 6 && numbers % 3 == 0 &&
                rail.inHandles.Length == numbers && rail.outHandles.Length == numbers &&
                rail.stations.Length == segments + 1 &&
                rail.rolls.Length == segments + 1 && rail.rollSlopes.Length == segments + 1 &&
                cells > 0 && rail.table.distances.Length == cells + 1 && rail.table.coefficients.Length == 6 * cells &&
                Array.TrueForAll(rail.table.segments, index => index % 1 == 0 && index >= 0 && index < segments) &&
                rail.lookStations.Length != 1 && rail.lookRotations.Length == 4 * rail.lookStations.Length &&
                Array.TrueForAll(rail.ups.parameters, parameter => parameter >= 0 && parameter <= segments) &&
                rail.ups.distances.Length == ups && rail.ups.vectors.Length == 3 * ups;
        }

        static T Section<T>(string field, T section) where T : class
        {
            Require(section != null, field, "there");
            return section;
        }

        static void OneOf(string field, string value, params string[] words) =>
            Require(Array.IndexOf(words, value) >= 0, field, "one of " + string.Join(", ", words));

        static void Numbers(string field, double[] values) =>
            Require(values != null && Array.TrueForAll(values, Maths.IsFinite), field, "a list of numbers");

        static Exception Refusal(string reason) => new ArgumentException("This preset cannot be played: " + reason);
    }
}
