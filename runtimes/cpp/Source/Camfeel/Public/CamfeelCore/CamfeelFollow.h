// The stages that track the target: its heading, the goal, and the point that chases the goal.
#pragma once

#include "CamfeelLaws.h"

#include <initializer_list>

namespace Camfeel::Detail
{
/** What every stage knows of the step that is running. */
struct FStep
{
	double Dt = 0;
	/** The target when the step ends. */
	FVec3 Target, Velocity;
	/** The frame in which settings that have one value for each axis apply. */
	FYaw Axes;
};

/** An angle about +Y that springs to the target's facing or travel. */
class FHeadingStage
{
public:
	/** To the left of -Z. */
	double Angle = 0;
	double Rate = 0;

	/** Straight behind the target. One that has no velocity yet is taken to go the way it faces. */
	void Snap(const FHeadingSettings& Settings, const FRotation& Facing, const FStep& Step)
	{
		ReadFacing(Facing);
		ReadGoal(Settings, Facing, Step);
		Angle = Goal;
		Rate = 0;
	}

	/** Turns at once, as far as the target has. */
	void Cut(const FHeadingSettings& Settings, const FRotation& Facing, const FStep& Step)
	{
		const double Before = Goal;
		ReadGoal(Settings, Facing, Step);
		Angle = ShortWay(Angle + (Goal - Before));
	}

	void Advance(const FHeadingSettings& Settings, const FRotation& Facing, const FStep& Step)
	{
		if (Step.Dt == 0) return;
		const double Before = Goal;
		ReadGoal(Settings, Facing, Step);
		const double Travel = ShortWay(Goal - Before);
		const double Gap = ShortWay(Before - Angle) + Travel;
		const FLinearStep Spring = ExactStep(Settings.Spring, Step.Dt);
		Angle = ShortWay(Angle + Spring.Move.Of(Gap, Rate, Travel));
		Rate = Spring.Velocity.Of(Gap, Rate, Travel);
	}

private:
	void ReadGoal(const FHeadingSettings& Settings, const FRotation& Facing, const FStep& Step)
	{
		const FVec3& V = Step.Velocity;
		if (!Settings.bFromVelocity) ReadFacing(Facing);
		else if (V.X * V.X + V.Z * V.Z > Settings.MinSpeed * Settings.MinSpeed) Goal = std::atan2(-V.X, -V.Z);
	}

	/** A target that faces straight up or down leaves the goal as it was. */
	void ReadFacing(const FRotation& Facing)
	{
		const FVec3 Nose = ForwardOf(Facing);
		if (Nose.X * Nose.X + Nose.Z * Nose.Z > 1e-6) Goal = std::atan2(-Nose.X, -Nose.Z);
	}

	double Goal = 0;
};

/** Where the followed point should be: look-ahead, then held height, then the dead zone. */
struct FGoalStage
{
	/** The target with its lead, at the held height. */
	FVec3 Ahead;
	/** The middle of the dead zone, which Ahead pushes along. */
	FVec3 Anchor;
	FVec3 SmoothedVelocity{};
	bool bWasGrounded = true;
	/** The last step ended a hold, so the goal's change of height was a jump and not travel. */
	bool bLanded = false;

	void Advance(const FSettings& Settings, const FStep& Step, bool bGrounded)
	{
		FVec3 Next = Step.Target;
		if (const auto& LookAhead = Settings.LookAhead)
		{
			SmoothedVelocity = Lerp(SmoothedVelocity, Step.Velocity, EaseShare(LookAhead->Smoothing, Step.Dt));
			Next += AtMost(Step.Axes.Apply(EachTimes(Step.Axes.Undo(SmoothedVelocity), LookAhead->Time)), LookAhead->MaxDistance);
		}
		const auto& Hold = Settings.HoldHeight;
		if (Hold && !bGrounded) Next.Y = Clamp(Ahead.Y, Next.Y - Hold->Rise, Next.Y + Hold->Fall);
		bLanded = Hold && bGrounded && !bWasGrounded;
		bWasGrounded = bGrounded;
		Ahead = Next;

		if (const auto& Zone = Settings.DeadZone)
		{
			const FVec3 Away = Step.Axes.Undo(Ahead - Anchor);
			Anchor += Step.Axes.Apply(Away - Clamp(Away, Zone->Low, Zone->High));
		}
		else Anchor = Ahead;
	}
};

/** A point that chases a goal, within limits of speed and lag. */
struct FFollowStage
{
	FVec3 Position, Velocity;
	/** Where the goal was when the last step ended. */
	FVec3 Goal;

	void Advance(const FFollowSettings& Settings, const FVec3& NextGoal, const FStep& Step)
	{
		const FVec3 Gap = NextGoal - Position;
		const FVec3 LocalGap = Step.Axes.Undo(Gap), Travel = Step.Axes.Undo(NextGoal - Goal);
		FVec3 Move, LocalVelocity = Step.Axes.Undo(Velocity);
		for (double FVec3::*Axis : {&FVec3::X, &FVec3::Y, &FVec3::Z})
		{
			const FLinearStep Law = LawStep(Settings, Axis, Step.Dt);
			Move.*Axis = Law.Move.Of(LocalGap.*Axis, LocalVelocity.*Axis, Travel.*Axis);
			LocalVelocity.*Axis = Law.Velocity.Of(LocalGap.*Axis, LocalVelocity.*Axis, Travel.*Axis);
		}
		Move = Step.Axes.Apply(Move);
		Velocity = Step.Axes.Apply(LocalVelocity);
		Goal = NextGoal;

		// SmoothDamp stops dead on a goal that it would cross, judged on the whole vector.
		if (Settings.Law == ELaw::SmoothDamp && Dot(Gap, Move) > Dot(Gap, Gap))
		{
			Move = Gap;
			Velocity = {};
		}
		if (Settings.MaxSpeed) LimitSpeed(*Settings.MaxSpeed, Step.Dt, Move);
		Position += Move;
		if (Settings.MaxLag) LimitLag(*Settings.MaxLag, Step.Dt);
	}

	/** The goal has jumped: the next step must not take that for travel. */
	void JumpGoal(const FFollowSettings& Settings, const FVec3& NextGoal)
	{
		Goal = NextGoal;
		if (Settings.MaxLag) LimitLag(*Settings.MaxLag, 0);
	}

	/** A law that would close its gap in a jump closes it now, down to its lag at the target's speed. */
	void CloseAbruptGap(const FFollowSettings& Settings, const FStep& Step)
	{
		// A law that closes more than this share of a gap in one such frame shows it as a jump.
		constexpr double AbruptShare = 0.25, TypicalFrame = 1.0 / 60;
		double Share = 0;
		for (double FVec3::*Axis : {&FVec3::X, &FVec3::Y, &FVec3::Z}) Share = Max(Share, LawStep(Settings, Axis, TypicalFrame).Move.ByGap);
		if (Share > AbruptShare) LimitLag(Norm(Step.Velocity) * TypicalFrame * Max(0, 1 / Share - 1), 0);
	}

private:
	void LimitSpeed(double MaxSpeed, double Dt, FVec3& Move)
	{
		const double Distance = Norm(Move);
		if (Distance > MaxSpeed * Dt)
		{
			// The free step's end velocity belongs to a place that the camera never reached.
			if (Dt > 0) Velocity = Move * (MaxSpeed / Distance);
			Move = Velocity * Dt;
		}
		Velocity = AtMost(Velocity, MaxSpeed);
	}

	/** Drags the point along on a leash. Its velocity takes up the drag, even past the speed limit. */
	void LimitLag(double MaxLag, double Dt)
	{
		const FVec3 Gap = Goal - Position;
		const double Lag = Norm(Gap);
		if (Lag <= MaxLag) return;
		const double Drag = (Lag - MaxLag) / Lag;
		Position += Gap * Drag;
		if (Dt > 0) Velocity += Gap * (Drag / Dt);
	}
};
}
