#pragma once

#include "CamfeelAim.h"
#include "CamfeelBounds.h"
#include "CamfeelCollision.h"
#include "CamfeelFollow.h"
#include "CamfeelGlide.h"

#include <memory>
#include <utility>

namespace Camfeel::Detail
{
/** What a frame needs from a tick. */
struct FTickState
{
	FVec3 Followed, Velocity, Target;
	double Heading = 0;
	/** The share of the boom's length that collision leaves. */
	double Share = 1;
	FRotation Aim;
	double Fov = 1;
	/** Seconds that the rig has run. */
	double Time = 0;

	FTickState Towards(const FTickState& To, double Alpha) const
	{
		return {
			Lerp(Followed, To.Followed, Alpha),
			Lerp(Velocity, To.Velocity, Alpha),
			Lerp(Target, To.Target, Alpha),
			Heading + ShortWay(To.Heading - Heading) * Alpha,
			Lerp(Share, To.Share, Alpha),
			Normalized(Mix(Aim, 1 - Alpha, To.Aim, Alpha)),
			Lerp(Fov, To.Fov, Alpha),
			Lerp(Time, To.Time, Alpha)};
	}
};

/**
 * The stages in order: look-ahead, dead zone, follow, limits, orbit and offset, bounds, collision, aim
 * and lens. Only steps change their state. A frame blends the last two ticks, and then runs the stages
 * from the orbit to the collision again with that frame's look angles. Inputs are in canonical space.
 */
class FStages
{
public:
	FBoundsStage Bounds;
	FCollisionStage Collision;

	explicit FStages(std::shared_ptr<const FSettings> First) : Settings(std::move(First)), Boom(*Settings) {}

	/** Changes settings in mid-motion. The camera keeps its place and velocity, and springs on. */
	void Configure(std::shared_ptr<const FSettings> Next)
	{
		Boom.Turn(Heading.Angle, StepInput.LookYaw, StepInput.LookPitch);
		const FVec3 OldOffset = Boom.Offset;
		const FRotation OldView = Boom.Rotation * Aim.Turn;

		Settings = std::move(Next);
		if (!Settings->Heading) Heading = {};
		if (!Settings->LookAhead) Goal.SmoothedVelocity = {};
		if (!Settings->Collision) Collision.Share = 1;
		Boom = FBoom(*Settings);
		Boom.Turn(Heading.Angle, StepInput.LookYaw, StepInput.LookPitch);

		const FVec3 Move = OldOffset - Boom.Offset;
		Follower.Position += Move;
		if (Settings->Aim) Aim.Turn = Inverse(Boom.Rotation) * OldView;
		else Aim = {};
		for (FTickState* State : {&Earlier, &Latest})
		{
			State->Followed += Move;
			State->Aim = Aim.Turn;
			if (!Settings->Heading) State->Heading = 0;
		}
	}

	bool HasSame(const FSettings& Other) const { return Settings->RigValues == Other.RigValues; }

	FVec3 ShownPosition(double Alpha) { return View(StepInput, Alpha).Position; }

	/** After Configure. Where the new limits make the camera jump, it glides From where it was shown. */
	void GlideFrom(FVec3 From, double Alpha)
	{
		Settle();
		Glide.bAvoidsWalls = false;
		Glide.Hide(From - ShownPosition(Alpha), Lerp(Earlier.Time, Latest.Time, Alpha));
		Glide.bAvoidsWalls = Collides() && !Collision.KeepInSight(*Settings->Collision, From);
	}

	void Teleport(const FRigInput& Input)
	{
		Step.Dt = 0;
		Step.Target = Input.Position;
		Step.Velocity = Input.Velocity.value_or(FVec3{});
		if (Settings->Heading) Heading.Snap(*Settings->Heading, Input.Rotation, Step);
		Goal = {Step.Target, Step.Target};
		Haste = 0;
		Glide = {};
		TurnWith(Input);
		const FVec3 Start = BoundedGoal(Input.Aspect);
		Follower = {Start, {}, Start};
		Constrain(/*bSnaps*/ true);
		if (Settings->Aim) Aim.Snap(Sight(), Boom);
		EndTick();
		Earlier = Latest;
	}

	/** Runs a tick, or a part of one. Input is the target when it ends. */
	void Advance(const FRigInput& Input, double Dt)
	{
		Step.Dt = Dt;
		Time += Dt;
		if (Input.Velocity) Step.Velocity = *Input.Velocity;
		else if (Dt > 0) Step.Velocity = (Input.Position - Step.Target) / Dt;
		Step.Target = Input.Position;
		if (Settings->Heading) Heading.Advance(*Settings->Heading, Input.Rotation, Step);
		AdvanceLens();
		TurnWith(Input);
		Goal.Advance(*Settings, Step, Input.bGrounded);
		const FVec3 NextGoal = BoundedGoal(Input.Aspect);
		if (Goal.bLanded) Follower.Goal.Y = NextGoal.Y;
		Follower.Advance(Settings->Follow, NextGoal, Step);
		Constrain(/*bSnaps*/ false);
		if (Settings->Aim) Aim.Advance(*Settings->Aim, Sight(), Boom, Dt);
	}

	/** Makes the present state the later of the two that a frame blends. */
	void EndTick()
	{
		Earlier = Latest;
		Latest = {Follower.Position, Follower.Velocity, Step.Target, Heading.Angle, Collision.Share, Aim.Turn, Fov(), Time};
	}

	/** The target has jumped to Input, and the camera jumps with it, keeping its framing. */
	void Cut(const FRigInput& Input, bool bKeepsVelocity)
	{
		MoveBy(Input.Position - Step.Target);
		Step.Dt = 0;
		Step.Target = Input.Position;
		const double Before = Heading.Angle;
		if (Settings->Heading) Heading.Cut(*Settings->Heading, Input.Rotation, Step);
		Earlier.Heading += Heading.Angle - Before;
		Latest.Heading += Heading.Angle - Before;
		JumpGoal(Input, Input.bGrounded);
		Constrain(/*bSnaps*/ false);
		if (Settings->Aim) Aim.Jump(Sight(), Boom);
		if (bKeepsVelocity) return;

		Follower.Velocity = Step.Velocity = Aim.Spin = {};
		Heading.Rate = 0;
		EndTick();
		Earlier = Latest;
	}

	void ShiftOrigin(const FVec3& Move)
	{
		MoveBy(-Move);
		Bounds.MoveBy(-Move);
	}

	/** Alpha of the way from the last tick but one to the last, seen with the look angles of Input. */
	FView View(const FRigInput& Input, double Alpha)
	{
		const FTickState Shown = Alpha == 1 ? Latest : Earlier.Towards(Latest, Alpha);
		Boom.Turn(Shown.Heading, Input.LookYaw, Input.LookPitch);
		FVec3 Followed = Shown.Followed;
		if (const auto Box = Bounds.Fit(*Settings, Boom, Shown.Fov, Input.Aspect)) Followed = Clamp(Followed, Box->Low, Box->High);
		if (Collides())
		{
			Followed += Collision.HoldPivot(*Settings->Collision, Shown.Target, Followed, Boom);
			Collision.MeasureRoom(*Settings->Collision, Boom);
		}
		FVec3 Position = Collides() ? Collision.Place(Shown.Share, Boom) : Followed + Boom.Offset;
		FVec3 Velocity = Shown.Velocity;
		if (Shown.Time < Glide.End)
		{
			const FVec3 Left = Glide.Left(Shown.Time);
			Position += Left;
			Followed += Left;
			Velocity += Glide.Velocity(Shown.Time);
			if (Glide.bAvoidsWalls && Collides()) Collision.KeepInSight(*Settings->Collision, Position);
		}
		return {Position, Followed, Velocity, Boom.Rotation * Shown.Aim, Shown.Fov, Settings->Lens.OrthoHeight, Boom.AllowedPitch};
	}

private:
	bool Collides() const { return Settings->Collision && Collision.Callback; }
	double Fov() const { return Min(179 * RadiansPerDegree, Settings->Lens.Fov + Settings->Lens.WidenBy * Haste); }

	void AdvanceLens()
	{
		const FLensSettings& Lens = Settings->Lens;
		if (Lens.WidenBy != 0) Haste = Lerp(Haste, Min(1, Norm(Step.Velocity) / Lens.FullSpeed), EaseShare(Lens.WidenTime, Step.Dt));
	}

	/** Makes at once every jump that new settings would make on the next step. */
	void Settle()
	{
		const FVec3 Before = Follower.Position;
		Step.Dt = 0;
		AdvanceLens();
		JumpGoal(StepInput, Goal.bWasGrounded);
		Follower.CloseAbruptGap(Settings->Follow, Step);
		Constrain(/*bSnaps*/ false);
		if (Settings->Aim) Aim.Jump(Sight(), Boom);
		for (FTickState* State : {&Earlier, &Latest})
		{
			State->Followed += Follower.Position - Before;
			State->Share = Collision.Share;
			State->Fov = Fov();
		}
	}

	void JumpGoal(const FRigInput& Input, bool bGrounded)
	{
		TurnWith(Input);
		Goal.Advance(*Settings, Step, bGrounded);
		Follower.JumpGoal(Settings->Follow, BoundedGoal(Input.Aspect));
	}

	void TurnWith(const FRigInput& Input)
	{
		StepInput = Input;
		Boom.Turn(Heading.Angle, StepInput.LookYaw, StepInput.LookPitch);
		Step.Axes = Settings->Follow.bInHeadingAxes ? FYaw::Of(Heading.Angle) : FYaw{};
	}

	/** Fits this step's limits, and holds the goal inside them so that the spring eases up to them. */
	FVec3 BoundedGoal(double Aspect)
	{
		Limits = Bounds.Fit(*Settings, Boom, Fov(), Aspect);
		return Limits ? Clamp(Goal.Anchor, Limits->Low, Limits->High) : Goal.Anchor;
	}

	void Constrain(bool bSnaps)
	{
		if (Limits) StopAt(*Limits, Follower.Position, Follower.Velocity);
		if (!Collides()) return;
		const FVec3 Push = Collision.HoldPivot(*Settings->Collision, Step.Target, Follower.Position, Boom);
		Follower.Position += Push;
		if (Dot(Follower.Velocity, Push) < 0) Follower.Velocity = Flattened(Follower.Velocity, Normalized(Push));
		Collision.Advance(*Settings->Collision, Boom, Step.Dt, bSnaps);
	}

	/**
	 * From the camera to the spot that it should look at. A pull-in counts only until it has halved
	 * the distance along the boom, because from any nearer the view would swing down or flip.
	 */
	FVec3 Sight() const
	{
		const FVec3 Free = Step.Target - (Follower.Position + Boom.Offset) + Boom.AimOffset;
		if (!Collides() || Boom.Length == 0) return Free;
		const FVec3 Arm = Boom.Offset - Boom.Pivot;
		const double Depth = -Dot(Free, Arm) / (Boom.Length * Boom.Length);
		return Free + Arm * Min(1 - Collision.Share, Max(0, Depth / 2));
	}

	void MoveBy(const FVec3& Move)
	{
		for (FVec3* Each : {&Follower.Position, &Follower.Goal, &Step.Target, &Goal.Ahead, &Goal.Anchor,
				&Earlier.Followed, &Earlier.Target, &Latest.Followed, &Latest.Target})
		{
			*Each += Move;
		}
		Collision.MoveBy(Move);
	}

	std::shared_ptr<const FSettings> Settings;
	FStep Step;
	FHeadingStage Heading;
	FGoalStage Goal;
	FFollowStage Follower;
	FBoom Boom;
	FAimStage Aim;
	std::optional<FExtents> Limits;
	/** The eased share of the speed at which the lens is widest. */
	double Haste = 0;
	/** The step's own. A frame's look angles never reach the state, or ticks would depend on frames. */
	FRigInput StepInput;
	FGlide Glide;
	/** Seconds that the rig has run. */
	double Time = 0;
	FTickState Earlier, Latest;
};
}
