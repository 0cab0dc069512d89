using System.Linq;

namespace Camfeel.Internal
{
    /// <summary>A checked copy of a preset, in canonical space.</summary>
    internal sealed class RigConfig
    {
        const int Version = 1;

        public readonly RigSettings Settings;
        /// <summary>Null if the preset has none.</summary>
        public readonly RailConfig Rail;

        /// <exception cref="System.ArgumentException">Says why the preset cannot be played.</exception>
        public RigConfig(CameraPreset preset)
        {
            if (preset?.format != "camfeel-export")
                throw PresetCheck.Refusal("it is not a preset.json from Camfeel's Export. Export it for this engine first.");
            if (preset.version > Version)
                throw PresetCheck.Refusal($"its version {preset.version} is newer than this runtime's. Export the runtime again too.");
            if (preset.version != Version) throw PresetCheck.Refusal($"version must be {Version}.");
            if (preset.engine != "unity") throw PresetCheck.Refusal($"it was exported for {preset.engine}, and not for unity.");
            Settings = new RigSettings(preset);
            if (preset.rail?.enabled == true) Rail = new RailConfig(preset.rail);
        }

        /// <summary>Ticks a second, or 0 for one step a frame.</summary>
        public double Hz => Settings.Timestep.Mode == TimestepMode.Fixed ? Settings.Timestep.Hz : 0;

        /// <summary>Whether a rig moves alike with either, which tells a change from a reload of the same.</summary>
        public bool IsSameAs(RigConfig other) => AreSame(Settings, other.Settings);

        static bool AreSame(object a, object b) =>
            a == null || b == null || a.GetType().IsValueType
                ? Equals(a, b)
                : a.GetType().GetFields().All(field => AreSame(field.GetValue(a), field.GetValue(b)));
    }
}
