#pragma once

#include "CamfeelPreset.h"
#include "CamfeelStages.h"

namespace Camfeel
{
/**
 * The follow camera. It allocates nothing as it runs. A call whose input is not finite is ignored,
 * because a NaN that got into a spring would stay there for good.
 */
class FCameraRig
{
public:
	explicit FCameraRig(const FPreset& Preset) : Stages(Preset.Settings), Clock(Preset.Settings->Clock) {}

	/** Collision is off until this is set. */
	void SetSweep(FSweepCallback Callback) { Stages.Collision.Callback = std::move(Callback); }

	/** Seconds in the preset's tick, or 0 if it steps once a frame. */
	double TickLength() const { return Clock.Hz > 0 ? 1 / Clock.Hz : 0; }

	/** Call it once a frame, with the target as that frame draws it. It runs any ticks that are due. */
	FRigPose Update(const FRigInput& Input, double DeltaTime)
	{
		if (!IsUsable(Input)) return LastPose;
		if (bStarted)
		{
			const FRigInput Now = Detail::FromEngine::Input(Input);
			RunFrame(Now, UsableTime(DeltaTime));
			Last = Now;
		}
		Pose(Input, FrameAlpha);
		GameAlpha.reset();
		return LastPose;
	}

	/** Instead of Update: call this on each of the game's own fixed ticks, and Pose on each frame. */
	void Tick(const FRigInput& Input, double DeltaTime)
	{
		if (!IsUsable(Input)) return;
		if (!bStarted) return Teleport(Input);
		Last = Detail::FromEngine::Input(Input);
		Stages.Advance(Last, UsableTime(DeltaTime));
		Stages.EndTick();
	}

	/** Alpha runs from 0 at the last tick but one, to 1 at the last. */
	FRigPose Pose(const FRigInput& Input, double Alpha)
	{
		if (!IsUsable(Input)) return LastPose;
		if (!bStarted) Teleport(Input);
		GameAlpha = Detail::Clamp(Detail::FiniteOr(Alpha, 1), 0, 1);
		LastPose = Detail::ToEngine::Pose(Stages.View(Detail::FromEngine::Input(Input), *GameAlpha), Input.Aspect);
		return LastPose;
	}

	/** Starts again at rest on the target. */
	void Teleport(const FRigInput& Input)
	{
		if (!IsUsable(Input)) return;
		Last = Detail::FromEngine::Input(Input);
		Stages.Teleport(Last);
		Spent = Accumulator * TickLength();
		bStarted = true;
	}

	/** The target has been moved by Jump, as through a portal. The camera goes with it. */
	void Cut(const FVec3& Jump, bool bKeepsVelocity)
	{
		if (!bStarted || !Detail::IsFinite(Jump)) return;
		CatchUp();
		Last.Position += Detail::FromEngine::Vector(Jump);
		Stages.Cut(Last, bKeepsVelocity);
		if (Clock.Hz == 0) Stages.EndTick();
	}

	/** The origin has moved by Move, so every coordinate has that taken off it. */
	void ShiftOrigin(const FVec3& Move)
	{
		if (!Detail::IsFinite(Move)) return;
		Stages.ShiftOrigin(Detail::FromEngine::Vector(Move));
		Last.Position -= Detail::FromEngine::Vector(Move);
	}

	/** An infinite side is open. */
	void SetBounds(const FVec3& Low, const FVec3& High)
	{
		const std::optional<FVec3> From = UsableCorner(Low, -1), To = UsableCorner(High, 1);
		if (From && To) Stages.Bounds.Given = Detail::FromEngine::Box(*From, *To);
	}

	/** Goes back to the preset's bounds, if it has any. */
	void ResetBounds() { Stages.Bounds.Given.reset(); }

	/** Keeps the camera's position and velocity. */
	void SetPreset(const FPreset& Preset)
	{
		const bool bGlides = bStarted && !Stages.HasSame(*Preset.Settings);
		const FVec3 From = bGlides ? Stages.ShownPosition(GameAlpha.value_or(FrameAlpha)) : FVec3{};
		if (Preset.Settings->Clock.Hz != Clock.Hz)
		{
			if (CatchUp()) Stages.EndTick();
			Accumulator = Spent = 0;
		}
		Clock = Preset.Settings->Clock;
		FrameAlpha = ClockAlpha();
		Stages.Configure(Preset.Settings);
		if (bGlides) Stages.GlideFrom(From, GameAlpha.value_or(FrameAlpha));
	}

private:
	/** A frame that falls this share of a tick short still runs it, as 1/60 + 1/60 + ... must. */
	static constexpr double TickTolerance = 1e-9;
	/** In one frame. Only a preset that was edited by hand could ask for more, and would hang the game. */
	static constexpr double MostTicks = 1e5;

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

	double ClockAlpha() const
	{
		if (Clock.Hz == 0 || !Clock.bInterpolate) return 1;
		return Accumulator > TickTolerance ? Accumulator : 0;
	}

	static bool IsUsable(const FRigInput& Input)
	{
		const FRotation& Q = Input.Rotation;
		return Detail::IsFinite(Input.Position) && (!Input.Velocity || Detail::IsFinite(*Input.Velocity))
			&& Detail::IsFinite(Q.X + Q.Y + Q.Z + Q.W + Input.LookYaw + Input.LookPitch + Input.Aspect);
	}

	void RunFrame(const FRigInput& Now, double FrameDt)
	{
		const double Dt = Detail::Min(FrameDt, Clock.MaxFrameDt);
		if (Clock.Hz == 0)
		{
			Stages.Advance(Now, Dt);
			Stages.EndTick();
			return;
		}

		Accumulator += Detail::Min(Dt * Clock.Hz, MostTicks);
		const int Ticks = static_cast<int>(Accumulator + TickTolerance);
		Accumulator -= Ticks;
		FrameAlpha = ClockAlpha();

		// Each tick sees the target where it was at that tick's own time, between two frames.
		for (int Left = Ticks - 1; Left >= 0; --Left)
		{
			const double TicksAgo = Accumulator + Left;
			const FRigInput Then = TicksAgo <= TickTolerance ? Now : Towards(Now, Detail::Max(0, 1 - TicksAgo / Clock.Hz / FrameDt));
			Stages.Advance(Then, Detail::Max(0, TickLength() - Spent));
			Stages.EndTick();
			Spent = 0;
		}
	}

	FRigInput Towards(const FRigInput& Now, double Alpha) const
	{
		FRigInput Between = Now;
		Between.Position = Detail::Lerp(Last.Position, Now.Position, Alpha);
		Between.Rotation = Detail::Slerp(Last.Rotation, Now.Rotation, Alpha);
		Between.bGrounded = Last.bGrounded;
		Between.LookYaw = Last.LookYaw + Detail::ShortWay(Now.LookYaw - Last.LookYaw) * Alpha;
		Between.LookPitch = Detail::Lerp(Last.LookPitch, Now.LookPitch, Alpha);
		return Between;
	}

	/** Runs the coming tick as far as the last frame. Returns whether there was any of it to run. */
	bool CatchUp()
	{
		const double Due = Accumulator * TickLength() - Spent;
		if (!bStarted || Due <= TickTolerance) return false;
		Stages.Advance(Last, Due);
		Spent += Due;
		return true;
	}

	Detail::FStages Stages;
	Detail::FClockSettings Clock;
	/** Ticks by which the latest frame is past the last tick, and the blend that it shows. */
	double Accumulator = 0, FrameAlpha = 1;
	/** The last frame's blend, if it came from the game and not from the clock. */
	std::optional<double> GameAlpha;
	/** Seconds of the coming tick that an event has already run. */
	double Spent = 0;
	bool bStarted = false;
	/** The input that was given last, in canonical space. */
	FRigInput Last;
	FRigPose LastPose;
};
}
