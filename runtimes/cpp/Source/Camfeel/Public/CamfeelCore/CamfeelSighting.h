#pragma once

#include "CamfeelAim.h"
#include "CamfeelScreen.h"

namespace Camfeel::Detail
{
/** The target as the camera sees it at one moment, and the turns of a view that place it on screen. */
class FSighting
{
public:
	/** The boom's rotation is Yaw after Pitch. The sight and every view are from within Yaw. */
	FRotation Yaw, Pitch;

	FSighting(const FComposition& Screen, const FVec3& Eye, const FVec3& Target, const FBoom& Boom)
	{
		// A top-down view keeps the top of its screen, and not a horizon.
		Pitch = YawPitch(0, std::abs(Boom.RestPitch) < TopDown ? Boom.Pitch : 0);
		Yaw = Boom.Rotation * Inverse(Pitch);
		Sight = Unrotate(Yaw, Target - Eye + Screen.Centre);
		// A centre that is too close counts as further ahead.
		Sight += ForwardOf(Pitch) * Max(0, Screen.Nearest - Norm(Sight));
		if (Norm(Sight) < NoLength) Sight = ForwardOf(Pitch);
		Levelness = std::sqrt(Sight.X * Sight.X + Sight.Z * Sight.Z) / Norm(Sight);
	}

	/** The turn from Pitch to View. */
	FRotation TurnTo(const FRotation& View) const { return Normalized(View * Inverse(Pitch)); }

	/** The direction of the target, in the axes of View. */
	FVec3 DirectionIn(const FRotation& View) const { return Normalized(Unrotate(View, Sight)); }

	FVec3 PlaceIn(const FRotation& View, const FShot& Shot) const { return Project(Unrotate(View, Sight), Shot); }

	/** The swing of View that would put the target where Other has it. */
	FVec3 GapBetween(const FRotation& View, const FRotation& Other) const { return Swing(DirectionIn(Other), DirectionIn(View)); }

	/** Turns View as little as brings the target into Box. Gives that swing, about its own axes. */
	FVec3 BringInto(const FExtents& Box, FRotation& View, const FShot& Shot, double Dt) const
	{
		const FVec3 ToTarget = DirectionIn(View), Place = Project(ToTarget, Shot), Held = Box.Hold(Place);
		const double Half = HalfHeightAt(1, Shot);
		const bool bIsInside = Place.Z > 0 && Held.X == Place.X && Held.Y == Place.Y;
		const FVec3 By = bIsInside ? FVec3{} : Swing(Normalized(FVec3{Held.X * Half * Shot.Aspect, Held.Y * Half, -1}), ToTarget);
		View = Steer(View, By, Dt);
		return By;
	}

	/**
	 * Swings View, and twists away the tilt that this adds. Older tilt is only eased away, since a
	 * twist that raced to catch up would stop with a jerk.
	 */
	FRotation Steer(const FRotation& View, const FVec3& By, double Dt) const
	{
		const double Most = TwistBySwing * Norm(By);
		if (Most == 0 && Dt == 0) return View;
		const FRotation Swung = View * TurnAbout(By);
		const double Tilt = TiltOf(Swung), Added = Clamp(ShortWay(Tilt - TiltOf(View)), -Most, Most);
		return Twisted(Swung, Added + EaseShare(RightingTime, Dt) * Levelness * ShortWay(Tilt - Added));
	}

	FRotation Level(const FRotation& View) const { return Twisted(View, TiltOf(View)); }

private:
	/** Radians of twist for each radian of swing. That keeps a view level up to 76 degrees above or below. */
	static constexpr double TwistBySwing = 4;
	/** Seconds in which a horizon is righted, after the target has passed nearer to the vertical. */
	static constexpr double RightingTime = 0.5;
	/** A view may tip this many radians past straight down, and still count as upright. */
	static constexpr double StillUpright = 1e-3;

	FRotation Twisted(const FRotation& View, double Angle) const { return View * TurnAbout(DirectionIn(View) * -Angle); }

	/** The twist about the line to the target that levels the horizon, or comes nearest to it. */
	double TiltOf(const FRotation& View) const
	{
		const FVec3 To = DirectionIn(View), Up = Unrotate(View, {0, 1, 0});
		// Up has a part along the line to the target, which a twist keeps, and a part that it turns.
		const double Rise = Dot(Up, To), Across = std::sqrt(To.Y * To.Y + To.Z * To.Z);
		if (Levelness * Across <= InLine) return 0;
		const double Bearing = std::atan2(Up.X - To.X * Rise, Up.Z * To.Y - Up.Y * To.Z);
		const double Sine = Clamp(-Rise * To.X / (Levelness * Across), -1, 1);
		const double Twist = ShortWay(std::asin(Sine) - Bearing);
		// A view that has the spot straight below it in the picture is level at a second twist too.
		const double Other = ShortWay(HalfTurn - std::asin(Sine) - Bearing);
		const double OtherUp = Rise * To.Y + Levelness * (To.Z * std::sqrt(1 - Sine * Sine) - To.X * To.Y * Sine) / Across;
		return OtherUp > -StillUpright && std::abs(Other) < std::abs(Twist) ? Other : Twist;
	}

	FVec3 Sight;
	/** From 1 for a target on the horizon, to 0 for one straight above or below. */
	double Levelness = 1;
};
}
