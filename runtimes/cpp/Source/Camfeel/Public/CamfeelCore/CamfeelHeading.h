#pragma once

#include "CamfeelLaws.h"
#include "CamfeelStage.h"

namespace Camfeel::Detail
{
/** An angle about +Y that springs to the target's facing or travel. */
class FHeadingStage final : public FStage
{
public:
	void Configure(const FRigSettings& Next) override
	{
		Settings = Next.Heading;
		bTurnsAxes = Next.Follow.Axes == EFollowAxes::Heading;
		if (!Settings) Ticks.Hold(Angle = Rate = Goal = 0);
	}

	/** Straight behind the target. One that has no velocity yet is taken to go the way it faces. */
	void Snap(FShot& Shot) override
	{
		if (Settings) Goal = YawOf(ForwardOf(Shot.Facing), NoFacing);
		Angle = Goal = GoalIn(Shot);
		Rate = 0;
		Write(Shot);
	}

	void Advance(FShot& Shot, double Dt) override
	{
		if (!Settings || Dt == 0) return;
		const double Before = std::exchange(Goal, GoalIn(Shot));
		const double Travel = ShortWay(Goal - Before);
		const double Gap = ShortWay(Before - Angle) + Travel;
		const FLinearStep Step = ExactStep({Settings->DampingRatio, Settings->Stiffness}, Dt);
		Angle = ShortWay(Angle + Step.Move.Of(Gap, Rate, Travel));
		Rate = Step.Velocity.Of(Gap, Rate, Travel);
		Write(Shot);
	}

	/** The camera turns as far as the target has. */
	void Jump(FShot& Shot) override
	{
		const double Before = std::exchange(Goal, GoalIn(Shot));
		const double Turned = ShortWay(Angle + (Goal - Before));
		Ticks.MoveBy(Turned - Angle);
		Angle = Turned;
		Write(Shot);
	}

	void Retune(FShot& Shot, const FBoom&) override { Write(Shot); }
	void Stop() override { Rate = 0; }
	void EndTick() override { Ticks.Push(Angle); }

	void Show(FShot& Frame, double Blend) const override
	{
		Frame.Heading = Blend == 1 ? Ticks.Latest : Ticks.Earlier + ShortWay(Ticks.Latest - Ticks.Earlier) * Blend;
	}

private:
	/** A facing whose level part is shorter than this points straight up or down. */
	static constexpr double NoFacing = 1e-3;

	void Write(FShot& Shot) const
	{
		Shot.Heading = Angle;
		Shot.Axes = bTurnsAxes ? FYaw::Of(Angle) : FYaw{};
	}

	double GoalIn(const FShot& Shot) const
	{
		if (!Settings) return 0;
		if (Settings->Source == EHeadingSource::Facing) return YawOf(ForwardOf(Shot.Facing), NoFacing);
		return YawOf(Shot.TargetVelocity, Settings->MinSpeed);
	}

	/** The last goal holds while the target gives no direction. */
	double YawOf(const FVec3& Way, double Shortest) const
	{
		return Way.X * Way.X + Way.Z * Way.Z > Shortest * Shortest ? std::atan2(-Way.X, -Way.Z) : Goal;
	}

	std::optional<FHeadingSettings> Settings;
	bool bTurnsAxes = false;
	/** Radians to the left of -Z, and radians a second. */
	double Angle = 0, Goal = 0, Rate = 0;
	TTicks<double> Ticks;
};
}
