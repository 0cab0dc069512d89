using System;
using System.Reflection;

namespace Camfeel.Internal
{
    /// <summary>
    /// A bool has no spare value to mean "missing". So the file is read a second time, over flags that
    /// start as true, and any flag that comes out differently was not in it.
    /// </summary>
    internal static class MissingFlags
    {
        public static void Check(CameraPreset preset, string json, Action<string, object> overwrite)
        {
            var raised = new CameraPreset();
            Raise(raised);
            overwrite(json, raised);
            // Nothing else of a rail that is off is needed.
            if (!raised.rail.enabled) raised.rail = preset.rail;
            Compare(preset, raised, "");
        }

        static bool IsSection(FieldInfo field) => field.FieldType.DeclaringType == typeof(CameraPreset);

        static void Raise(object section)
        {
            foreach (FieldInfo field in section.GetType().GetFields())
            {
                if (field.FieldType == typeof(bool)) field.SetValue(section, true);
                else if (IsSection(field)) Raise(field.GetValue(section));
            }
        }

        static void Compare(object section, object raised, string path)
        {
            foreach (FieldInfo field in section.GetType().GetFields())
            {
                object first = field.GetValue(section), second = field.GetValue(raised);
                if (first is bool) PresetCheck.Require(first.Equals(second), path + field.Name, "true or false");
                else if (IsSection(field)) Compare(first, second, path + field.Name + ".");
            }
        }
    }
}
