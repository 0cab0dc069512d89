#pragma once

#include "../CamfeelShot.h"

namespace Camfeel::Detail::Avoid
{
/** Watches the player's look. A view that they have chosen stays theirs until they move on. */
class FSteering
{
public:
	/** Radians a second at which the arm is swinging and rising, by the look and the heading. */
	FVec3 Turning;

	bool HoldsYaw() const { return YawTime > 0; }
	bool HoldsPitch() const { return PitchTime > 0; }
	/** Whether the view is above the level, which takes the camera down to the floor. */
	bool LooksUp() const { return Pitch > Level; }

	void Start(const FShot& Shot)
	{
		*this = {};
		Remember(Shot);
	}

	void Advance(const FShot& Shot, double Dt)
	{
		Turning = FVec3{ShortWay(Shot.Boom.Yaw - Yaw), Pitch - Shot.Boom.Pitch, 0} / Dt;
		const double Run = Norm(Shot.TargetVelocity) > Running ? Dt : 0;
		YawTime = LookSince(Shot) > Drift * Dt ? LetGoTime : YawTime - Run;
		PitchTime = std::abs(Turning.Y) > Drift ? LetGoTime : PitchTime - Run;
		Remember(Shot);
	}

	/** Radians by which the player has looked since the latest step, on the axis that has most. */
	double LookSince(const FShot& Shot) const
	{
		return Max(std::abs(ShortWay(Shot.Boom.Yaw - Shot.Heading - LookYaw)), std::abs(Shot.Boom.Pitch - Pitch));
	}

	/** Takes the view as it is, with no look of the player's to thank for it. */
	void Remember(const FShot& Shot)
	{
		LookYaw = Shot.Boom.Yaw - Shot.Heading;
		Yaw = Shot.Boom.Yaw;
		Pitch = Shot.Boom.Pitch;
	}

private:
	/** Radians a second. A slower look is a stick's drift. */
	static constexpr double Drift = 0.05;
	/** Seconds for which the target must run, at over this many m/s, before a look is let go of. */
	static constexpr double LetGoTime = 0.5, Running = 0.5;
	/** Radians above the level within which a view is not looking up. */
	static constexpr double Level = 0.01;

	/** Seconds for which each is still held. Any look holds the swing, and one up or down the rise. */
	double YawTime = 0, PitchTime = 0;
	double LookYaw = 0, Yaw = 0, Pitch = 0;
};
}
