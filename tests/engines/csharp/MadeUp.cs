using System;
using System.Globalization;
using System.IO;
using System.Linq;
using Camfeel;
using Camfeel.Internal;

/// <summary>Prints a line for each folder's preset: the settings of its made-up stages, or the refusal.</summary>
static class MadeUp
{
    static string Numbers(object value)
    {
        if (value == null) return "";
        if (!(value is IConvertible)) return string.Concat(value.GetType().GetFields().Select(field => Numbers(field.GetValue(value))));
        double number = Convert.ToDouble(value);
        return " " + (double.IsInfinity(number) ? -1 : number).ToString("G17", CultureInfo.InvariantCulture);
    }

    static void Main(string[] folders)
    {
        foreach (string json in folders.Select(folder => File.ReadAllText(Path.Combine(folder, "preset.json"))))
        {
            try { Console.WriteLine(Numbers(new RigConfig(CameraPreset.FromJson(json, Json.Overwrite)).Settings.MadeUp)); }
            catch (ArgumentException error) { Console.WriteLine(error.Message); }
        }
    }
}
