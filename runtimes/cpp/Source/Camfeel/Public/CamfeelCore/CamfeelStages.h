#pragma once

#include "Avoid/CamfeelAvoid.h"
#include "CamfeelAim.h"
#include "CamfeelBoom.h"
#include "CamfeelBounds.h"
#include "CamfeelCollision.h"
#include "CamfeelFollow.h"
#include "CamfeelGlide.h"
#include "CamfeelGoal.h"
#include "CamfeelHeading.h"
#include "CamfeelLens.h"
#include "CamfeelScreenKeep.h"
#include "CamfeelScreenMove.h"
#include "CamfeelScreenTurn.h"
#include "CamfeelSlide.h"

#include <tuple>
#include <utility>

namespace Camfeel::Detail
{
/**
 * One camera: its stages, in order. Only ticks change its state, and a frame blends the last two.
 * Every input here is in canonical space.
 */
class FRig
{
	std::tuple<
		FHeadingStage,
		FLensStage,
		FBoomStage,
		FGoalStage,
		FScreenRestStage,
		FSlideOffStage,
		FBoundsStage,
		FFollowStage,
		FScreenDragStage,
		FSlideOnStage,
		FCollisionStage,
		FScreenShiftStage,
		FAimStage,
		FScreenTurnStage,
		FGlideStage,
		FScreenNoteStage,
		Avoid::FAvoidStage,
		FScreenKeepStage>
		Stages;

	template <typename TCall>
	void EachStage(const TCall& Call) { std::apply([&Call](auto&... Stage) { (Call(Stage), ...); }, Stages); }

public:
	FBoundsStage& Bounds() { return std::get<FBoundsStage>(Stages); }

	void SetSweep(FSweepCallback Callback)
	{
		Shot.Probe.Sweep = Frame.Probe.Sweep = Callback ? std::make_shared<FSweepCallback>(std::move(Callback)) : nullptr;
	}

	/** Takes settings before the first Snap. */
	void Configure(const FRigSettings& Settings)
	{
		SpareAspect = Settings.Framing.Screen ? Settings.Lens.Aspect : 0;
		EachStage([&](FStage& Stage) { Stage.Configure(Settings); });
	}

	/**
	 * Takes settings in mid-motion. The camera keeps its place and velocity, and springs on. Where the
	 * new limits make it jump, it glides from Was, where it was shown, to where it is now at Blend.
	 */
	void Retune(const FRigSettings& Settings, const FView& Was, const FVec3& DrawnTarget, double Blend)
	{
		const FBoom Boom = Shot.Boom;
		const FVec3 Before = Shot.Pose.Followed;
		Configure(Settings);
		EachStage([&](FStage& Stage) { Stage.Retune(Shot, Boom); });
		Followed.MoveBy(Shot.Pose.Followed - Before);
		Show(Blend, DrawnTarget);
		std::get<FGlideStage>(Stages).Hide(Was, Frame);
	}

	/** Starts again on the target, with nothing to blend from. */
	void Snap(const FRigInput& Input)
	{
		Shot.TargetVelocity = Input.Velocity.value_or(FVec3{});
		Read(Input);
		EachStage([&](FStage& Stage) { Stage.Snap(Shot); });
		EndTick();
		EndTick();
	}

	/** Runs a tick, or a part of one. Input is the target when it ends. */
	void Advance(const FRigInput& Input, double Dt)
	{
		if (Bounds().IsWaiting() && Dt > 0) SlideIntoBounds();
		Shot.Time += Dt;
		if (Input.Velocity) Shot.TargetVelocity = *Input.Velocity;
		else if (Dt > 0) Shot.TargetVelocity = (Input.Position - Shot.Target) / Dt;
		Read(Input);
		EachStage([&](FStage& Stage) { Stage.Advance(Shot, Dt); });
	}

	/** Makes the present state the later of the two that a frame blends. */
	void EndTick()
	{
		Time.Push(Shot.Time);
		Target.Push(Shot.Target);
		Followed.Push(Shot.Pose.Followed);
		Velocity.Push(Shot.Pose.Velocity);
		EachStage([](FStage& Stage) { Stage.EndTick(); });
	}

	/** The target has jumped to Input, and the camera jumps with it, keeping its framing. */
	void Cut(const FRigInput& Input, bool bKeepsVelocity)
	{
		MoveBy(Input.Position - Shot.Target);
		Read(Input);
		EachStage([&](FStage& Stage) { Stage.Jump(Shot); });
		if (bKeepsVelocity) return;
		Shot.TargetVelocity = Shot.Pose.Velocity = {};
		EachStage([](FStage& Stage) { Stage.Stop(); });
		EndTick();
		EndTick();
	}

	/** The world's origin has moved by Move. Nothing that can be seen changes. */
	void ShiftOrigin(const FVec3& Move)
	{
		MoveBy(-Move);
		Bounds().MoveLevelBy(-Move);
	}

	/** The pose between the last two ticks, with a frame's own look, or else the last step's. */
	FView Show(double Blend, const FVec3& DrawnTarget, const FRigInput* View = nullptr)
	{
		Frame.DrawnTarget = DrawnTarget;
		Frame.LookYaw = View ? View->LookYaw : Shot.LookYaw;
		Frame.LookPitch = View ? View->LookPitch : Shot.LookPitch;
		Frame.Aspect = Usable(View ? View->Aspect : Shot.Aspect);
		Frame.Time = Time.At(Blend);
		Frame.Target = Target.At(Blend);
		Frame.Pose.Followed = Followed.At(Blend);
		Frame.Pose.Velocity = Velocity.At(Blend);
		EachStage([&](FStage& Stage) { Stage.Show(Frame, Blend); });
		return Frame.Pose;
	}

private:
	void SlideIntoBounds()
	{
		FSlideOffStage& Slide = std::get<FSlideOffStage>(Stages);
		FScreenDragStage& Drag = std::get<FScreenDragStage>(Stages);
		Drag.HandOver(Shot);
		const FView Before = Slide.TakeOff(Shot);
		Bounds().Enter(Shot);
		std::get<FFollowStage>(Stages).Jump(Shot);
		Drag.Jump(Shot);
		if (!Bounds().HasJustCut()) Slide.Hide(Before, Shot);
	}

	void Read(const FRigInput& Input)
	{
		Shot.Target = Input.Position;
		Shot.Facing = Input.Rotation;
		Shot.bGrounded = Input.bGrounded;
		Shot.LookYaw = Input.LookYaw;
		Shot.LookPitch = Input.LookPitch;
		Shot.Aspect = Usable(Input.Aspect);
	}

	/** With no width to frame in, as in a collapsed window, it takes the lens's own shape. */
	double Usable(double Aspect) const { return Aspect == 0 ? SpareAspect : std::abs(Aspect); }

	void MoveBy(const FVec3& Move)
	{
		Shot.Target += Move;
		Shot.Pose.Followed += Move;
		Target.MoveBy(Move);
		Followed.MoveBy(Move);
		EachStage([&](FStage& Stage) { Stage.MoveBy(Move); });
	}

	/** The state after the latest step, and the latest frame. */
	FShot Shot, Frame;
	TTicks<double> Time;
	TTicks<FVec3> Target, Followed, Velocity;
	/** 0 unless it frames on screen. */
	double SpareAspect = 0;
};
}
