namespace Camfeel.Internal
{
    /// <summary>A value as it was on the last two ticks.</summary>
    internal struct Ticks<T>
    {
        public T Earlier, Latest;

        public void Push(T value)
        {
            Earlier = Latest;
            Latest = value;
        }

        public void Hold(T value) => Earlier = Latest = value;
    }

    internal static class Ticks
    {
        public static double At(this Ticks<double> ticks, double blend) =>
            blend == 1 ? ticks.Latest : Maths.Lerp(ticks.Earlier, ticks.Latest, blend);

        public static Vec3 At(this Ticks<Vec3> ticks, double blend) =>
            blend == 1 ? ticks.Latest : Vec3.Lerp(ticks.Earlier, ticks.Latest, blend);

        public static Ticks<Vec3> MovedBy(this Ticks<Vec3> ticks, Vec3 move) =>
            new Ticks<Vec3> { Earlier = ticks.Earlier + move, Latest = ticks.Latest + move };
    }
}
