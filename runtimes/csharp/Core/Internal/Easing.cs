namespace Camfeel.Internal
{
    /// <summary>The share of a rail that is covered, as a polynomial in the share of time gone.</summary>
    internal sealed class Easing
    {
        public static readonly string[] Names = { "linear", "smoothstep", "smootherstep", "in", "out" };

        // Lowest power first.
        static readonly double[][] Polynomials =
        {
            new double[] { 0, 1 },
            new double[] { 0, 0, 3, -2 },
            new double[] { 0, 0, 0, 10, -15, 6 },
            new double[] { 0, 0, 1 },
            new double[] { 0, 2, -1 },
        };

        readonly double[] terms;

        /// <summary>By its place among the names.</summary>
        public Easing(int index) { terms = Polynomials[index]; }

        public double At(double share)
        {
            double sum = 0;
            for (int power = terms.Length - 1; power >= 0; power--) sum = sum * share + terms[power];
            return sum;
        }

        public double Slope(double share)
        {
            double sum = 0;
            for (int power = terms.Length - 1; power >= 1; power--) sum = sum * share + power * terms[power];
            return sum;
        }
    }
}
