#pragma once

#include "CamfeelBoom.h"

namespace Camfeel::Detail
{
/**
 * Hides a jump of the rig: the camera is shown where it was, and a critical spring takes the
 * difference away. It is a closed form in the rig's time, so it has no steps.
 */
class FGlide
{
public:
	/** The rig's time at which nothing is left to hide. */
	double End = 0;
	/** Whether it set off in sight of the pivot, and so must stay there. */
	bool bAvoidsWalls = false;

	/** Back runs from where the rig now is to where it was. A glide in progress keeps its speed. */
	void Hide(const FVec3& Back, double Time)
	{
		if (Norm(Back) < NoLength) return;
		Gap = Left(Time) + Back;
		Drive = Drive * std::exp(-Phase(Time)) + Back;
		Start = Time;
		End = Time + Duration;
	}

	FVec3 Left(double Time) const { return (Gap + Drive * Phase(Time)) * std::exp(-Phase(Time)); }
	FVec3 Velocity(double Time) const { return (Drive * std::exp(-Phase(Time)) - Left(Time)) * Omega; }

private:
	/** Radians a second. It is the default camera's, so a jump is within 2% of gone in 0.73 s. */
	static constexpr double Omega = 8;
	/** Seconds after which a jump of a kilometre has less than a micrometre left. */
	static constexpr double Duration = 3.25;

	double Phase(double Time) const { return Omega * Max(0, Time - Start); }

	double Start = 0;
	FVec3 Gap, Drive;
};
}
