#pragma once

#include "CamfeelDriver.h"
#include "CamfeelPreset.h"

namespace Camfeel
{
/**
 * The follow camera. It allocates nothing as it runs. A call whose input is not finite is ignored,
 * because a NaN that got into a spring would stay there for good.
 */
class FCameraRig
{
public:
	explicit FCameraRig(const FPreset& Preset) : Driver(*Preset.Settings) {}

	/** Collision is off until this is set. */
	void SetSweep(FSweepCallback Callback) { Driver.Rig.SetSweep(std::move(Callback)); }

	/** Seconds in the preset's tick, or 0 if it steps once a frame. */
	double TickLength() const { return Driver.Hz() > 0 ? 1 / Driver.Hz() : 0; }

	/** Call it once a frame, with the target as that frame draws it. It runs any ticks that are due. */
	FRigPose Update(const FRigInput& Input, double DeltaTime)
	{
		if (!IsUsable(Input)) return LastPose;
		const FRigInput Next = Detail::FromEngine::Input(Input);
		if (Driver.bHasStarted) Driver.RunFrame(UsableTime(DeltaTime), Last, Next);
		else Driver.Start(Next);
		Last = Next;
		return LastPose = Detail::ToEngine::Pose(Driver.Show(Next), Input.Aspect);
	}

	/** Instead of Update: call this on each of the game's own fixed ticks, and Pose on each frame. */
	void Tick(const FRigInput& Input, double DeltaTime)
	{
		if (!IsUsable(Input)) return;
		if (!Driver.bHasStarted) return Teleport(Input);
		Last = Detail::FromEngine::Input(Input);
		Driver.Rig.Advance(Last, UsableTime(DeltaTime));
		Driver.Rig.EndTick();
	}

	/** Alpha runs from 0 at the last tick but one, to 1 at the last. */
	FRigPose Pose(const FRigInput& Input, double Alpha)
	{
		if (!IsUsable(Input)) return LastPose;
		if (!Driver.bHasStarted) Teleport(Input);
		const double Blend = Detail::Clamp(Detail::FiniteOr(Alpha, 1), 0, 1);
		return LastPose = Detail::ToEngine::Pose(Driver.Show(Detail::FromEngine::Input(Input), Blend), Input.Aspect);
	}

	/** Starts again at rest on the target. */
	void Teleport(const FRigInput& Input)
	{
		if (!IsUsable(Input)) return;
		Last = Detail::FromEngine::Input(Input);
		Driver.Start(Last);
	}

	/** The target has been moved by Jump, as through a portal. The camera goes with it. */
	void Cut(const FVec3& Jump, bool bKeepsVelocity)
	{
		if (!Driver.bHasStarted || !Detail::IsFinite(Jump)) return;
		Driver.CatchUp(Last);
		Last.Position += Detail::FromEngine::Vector(Jump);
		Driver.Rig.Cut(Last, bKeepsVelocity);
		if (Driver.Hz() == 0) Driver.Rig.EndTick();
	}

	/** The origin has moved by Move, so every coordinate has that taken off it. */
	void ShiftOrigin(const FVec3& Move)
	{
		if (!Detail::IsFinite(Move)) return;
		Driver.Rig.ShiftOrigin(Detail::FromEngine::Vector(Move));
		Last.Position -= Detail::FromEngine::Vector(Move);
	}

	/** An infinite side is open. */
	void SetBounds(const FVec3& Low, const FVec3& High)
	{
		const std::optional<FVec3> From = UsableCorner(Low, -1), To = UsableCorner(High, 1);
		if (From && To) Driver.Rig.Bounds().Set(Detail::FromEngine::Box(*From, *To));
	}

	/** Goes back to the preset's bounds, if it has any. */
	void ResetBounds() { Driver.Rig.Bounds().Reset(); }

	/** Keeps the camera's position and velocity. */
	void SetPreset(const FPreset& Preset) { Driver.Retune(*Preset.Settings, Last); }

private:
	static double UsableTime(double Seconds) { return Detail::IsFinite(Seconds) && Seconds > 0 ? Seconds : 0; }

	/** A corner of the bounds, on their low Side, -1, or their high one, 1. */
	static std::optional<FVec3> UsableCorner(FVec3 Corner, double Side)
	{
		for (double* Value : {&Corner.X, &Corner.Y, &Corner.Z})
		{
			if (!Detail::IsFiniteOrOpen(*Value, Side)) return std::nullopt;
			*Value = Detail::FiniteOr(*Value, Side * Detail::Unlimited);
		}
		return Corner;
	}

	static bool IsUsable(const FRigInput& Input)
	{
		const FRotation& Q = Input.Rotation;
		return Detail::IsFinite(Input.Position) && (!Input.Velocity || Detail::IsFinite(*Input.Velocity))
			&& Detail::IsFinite(Q.X + Q.Y + Q.Z + Q.W + Input.LookYaw + Input.LookPitch + Input.Aspect);
	}

	Detail::FDriver Driver;
	/** The input that was given last, in canonical space. */
	FRigInput Last;
	FRigPose LastPose;
};
}
