#pragma once

#include "CamfeelLaws.h"
#include "CamfeelScreen.h"

namespace Camfeel::Detail
{
/**
 * Slows the target between the dead zone and a hard limit, so that it meets the limit with no kink.
 * When the target stops, the camera coasts to a stop too, and no further than its goal.
 */
class FScreenBrake
{
public:
	/** The velocity that the limits have given the camera, on top of its spring's. */
	FVec3 Carried;

	void Configure(const FRigSettings& Next) { Delay = Next.Timestep.Mode == ETimestepMode::Fixed ? 1 / Next.Timestep.Hz : 0; }

	void Stop()
	{
		Carried = Pan = {};
		LastPush = 0;
	}

	/** Where the target may be after a step. Its Velocity is in the camera's axes. */
	FExtents Allow(const FComposition& Screen, const FVec3& Velocity, const FShot& Shot, double Dt)
	{
		FExtents Box = Screen.Limits;
		if (Dt == 0) return Box;
		const FVec3 From = Box.Hold(Last);
		const double Half = HalfHeightAt(From.Z, Shot), Share = EaseShare(ApproachTime, Dt);
		const double Looming = Shot.Pose.Height > 0 ? 0 : Velocity.Z * std::tan(Shot.Pose.Fov / 2) / Half;
		Drift = {Velocity.X / (Half * Shot.Aspect) + From.X * Looming, Velocity.Y / Half + From.Y * Looming, -Velocity.Z};
		for (const auto Axis : EachAxis)
		{
			const double Lead = Drift.*Axis * Delay, Step = (Drift.*Axis + Pan.*Axis) * Dt;
			Box.High.*Axis = Reach(From.*Axis, Screen.DeadZone.High.*Axis, Box.High.*Axis, Lead, Step, Share);
			Box.Low.*Axis = -Reach(-(From.*Axis), -(Screen.DeadZone.Low.*Axis), -(Box.Low.*Axis), -Lead, -Step, Share);
		}
		return Box;
	}

	/** How far the camera coasts in a step, on what the limits have given it. */
	FVec3 Coast(double Dt)
	{
		Carried = Carried * std::exp(-Dt / CoastTime);
		return Carried * Dt;
	}

	/**
	 * The step has ended with the target at Place, after a Push of the camera that leaves it Room from
	 * its goal. Velocity is its spring's.
	 */
	void Settle(const FVec3& Place, const FVec3& Push, double Room, FVec3& Velocity, double Dt)
	{
		if (Dt > 0) Pan = (Place - Last) / Dt - Drift;
		Last = Place;
		if (Dt == 0) return;
		// Only a push that lasts gives speed, or a jump of the target would fling the camera past it.
		const double Size = Norm(Push), Given = Min(Size / Dt, LastPush);
		LastPush = Size / Dt;
		if (Size < NoPush) return;
		// The spring gives up what fights the push, and what it gained on a gap that is now closed.
		const double Along = Dot(Velocity, Push) / Size;
		const double Spent = Along < 0 ? Min(-Along, Given) : -Along * Size / (Room + Size);
		Velocity += Push * (Spent / Size);
		Carried += Push * ((Given - Max(0, Spent)) / Size);
		CoastTime = Norm(Carried) > 0 ? Min(LongestCoast, (Room + NoLength) / Norm(Carried)) : LongestCoast;
	}

private:
	/** Seconds in which the target may always close all but 2% of its gap to a limit. */
	static constexpr double ApproachTime = 0.5;
	/** Seconds. Once the limits let go, the camera coasts at most as far as its speed takes it in this. */
	static constexpr double LongestCoast = 0.125;
	/** Metres or radians. A smaller push is only rounding. */
	static constexpr double NoPush = 1e-12;

	/**
	 * How far up one axis a step from At may go. It may close Share of the gap to the limit. If it is
	 * faster, and its free Step would go further, it loses speed in proportion as it closes the gap.
	 */
	static double Reach(double At, double DeadZone, double Limit, double Lead, double Step, double Share)
	{
		const double Gap = Max(DeadZone, Limit - Max(0, Lead)) - At;
		const double Braked = Gap > 0 && Step > 0 ? Step / (Gap + Step) : 0;
		return Max(DeadZone, At + Gap * Max(Share, Braked));
	}

	double CoastTime = LongestCoast;
	/** Seconds by which frames show the ticks late, while they show the target on time. */
	double Delay = 0;
	/** The target's place after the latest step. */
	FVec3 Last;
	/** How fast that place changes because the target moves, and because the camera does. */
	FVec3 Drift, Pan;
	/** How fast the limits moved the camera on the latest step. */
	double LastPush = 0;
};
}
