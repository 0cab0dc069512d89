#pragma once

#include "CamfeelBoom.h"
#include "CamfeelLaws.h"

namespace Camfeel::Detail
{
/**
 * The aim stage: a rotation spring towards the target. It works in the boom's frame, so the player's
 * look passes straight through it. A Sight runs from the camera to the spot to look at, in world axes.
 */
class FAimStage
{
public:
	/** From the boom's view to the camera's. */
	FRotation Turn;
	/** Radians a second about each axis. */
	FVec3 Spin;

	void Snap(const FVec3& Sight, const FBoom& Boom)
	{
		*this = {};
		Jump(Sight, Boom);
		Turn = TurnAbout(Swing({0, 0, -1}, Goal));
		RightHorizon(Boom, std::nullopt);
	}

	/** A target within a millimetre has no direction, and the aim holds. */
	void Jump(const FVec3& Sight, const FBoom& Boom)
	{
		if (Norm(Sight) > 1e-3) Goal = Normalized(Unrotate(Boom.Rotation, Sight));
	}

	void Advance(const FSpring& Settings, const FVec3& Sight, const FBoom& Boom, double Dt)
	{
		if (Dt == 0) return;
		const FVec3 Before = Goal, Facing = ForwardOf(Turn);
		Jump(Sight, Boom);
		const FVec3 Travel = Swing(Before, Goal), Gap = Swing(Facing, Goal);
		const FLinearStep Spring = ExactStep(Settings, Dt);
		// A twist about the line of sight would not help the aim, and would tip the horizon.
		Turn = TurnAbout(Flattened(Spring.Move.Of(Gap, Spin, Travel), Facing)) * Turn;
		Spin = Flattened(Spring.Velocity.Of(Gap, Spin, Travel), Facing);
		RightHorizon(Boom, Dt);
	}

private:
	/** The sine of an angle below which two directions are in line. */
	static constexpr double InLine = 1e-6;
	/** Radians a second at which a level view may right its horizon. Looking straight down, it may not. */
	static constexpr double RightingRate = 2 * HalfTurn;
	/** A steeper resting view is top-down, and keeps the top of its screen and not a horizon. */
	static constexpr double TopDown = 75 * HalfTurn / 180;

	/** The shortest turn between two unit vectors: its axis, as long as its angle. */
	static FVec3 Swing(const FVec3& From, const FVec3& To)
	{
		const FVec3 Axis = Cross(From, To);
		const double Sin = Norm(Axis), Cos = Dot(From, To);
		if (Sin > InLine) return Axis * (std::atan2(Sin, Cos) / Sin);
		return Cos > 0 ? Axis : FVec3{0, HalfTurn, 0};
	}

	/** At once if there is no Dt. */
	void RightHorizon(const FBoom& Boom, std::optional<double> Dt)
	{
		const FVec3 UpOnScreen = Unrotate(std::abs(Boom.RestPitch) >= TopDown ? Turn : Boom.Rotation * Turn, {0, 1, 0});
		const double Levelness = UpOnScreen.X * UpOnScreen.X + UpOnScreen.Y * UpOnScreen.Y;
		if (Levelness >= InLine)
		{
			const double Most = Dt ? RightingRate * Levelness * *Dt : Unlimited;
			Turn = Rolled(Turn, Clamp(ShortWay(std::atan2(UpOnScreen.X, UpOnScreen.Y)), -Most, Most));
		}
		Turn = Normalized(Turn);
	}

	FVec3 Goal{0, 0, -1};
};
}
