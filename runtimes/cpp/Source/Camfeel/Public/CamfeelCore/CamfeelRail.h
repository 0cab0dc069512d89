#pragma once

#include "CamfeelLens.h"
#include "CamfeelPreset.h"

namespace Camfeel
{
/** A camera on an exported rail. It reads the tables that the workbench built, and builds none. */
class FCameraRail
{
public:
	/** Returns nothing if the preset has no rail. */
	static std::optional<FCameraRail> From(const FPreset& Preset)
	{
		if (!Preset.Settings->Rail) return std::nullopt;
		return FCameraRail(Preset.Settings);
	}

	double Length() const { return Detail::ToEngine::Length(Settings->Rail->Length); }

	/** Seconds from start to end, or for one lap. */
	double Duration() const { return Settings->Rail->Duration; }

	void ShiftOrigin(const FVec3& Move)
	{
		if (Detail::IsFinite(Move)) Origin += Detail::FromEngine::Vector(Move);
	}

	/**
	 * Target matters only to a rail that looks at it. An open rail's ends hold.
	 * The lens is for a screen of the preset's aspect, unless another is given.
	 */
	FRigPose PoseAt(double Time, const FVec3& Target, std::optional<double> Aspect = std::nullopt)
	{
		const Detail::FRailSettings& Rail = *Settings->Rail;
		double Gone = Time / Rail.Duration;
		if (!Detail::IsFinite(Gone)) Gone = 0;
		if (Rail.bClosed && Gone > 1) Gone -= std::floor(Gone);
		const Detail::FEased Eased = Detail::Ease(Rail.Easing, Detail::Clamp(Gone, 0, 1));
		const double Pace = Gone >= 0 && Gone <= 1 ? Eased.Slope / Rail.Duration : 0;

		const Detail::FStretch Place = Locate(Eased.Progress);
		const Detail::FCubic Curve(Rail, Place.Index);
		const FVec3 Tangent = Curve.Tangent(Place.Alpha);
		Detail::FView View;
		View.Position = View.Followed = Curve.PointAt(Place.Alpha) - Origin;
		if (Rail.bByDistance) View.Velocity = Tangent * (Pace * Rail.Length);
		else View.Velocity = Curve.Derivative(Place.Alpha) * (Pace * static_cast<double>(Rail.NumSegments()));

		FVec3 Sight;
		if (Rail.Looks.empty())
		{
			const FVec3 Spot = Rail.LookAt ? *Rail.LookAt - Origin : Detail::FromEngine::Vector(Target) + Settings->Framing.AimOffset;
			Sight = Rail.bWatchesTarget ? Detail::Normalized(Spot - View.Position) : Tangent;
			View.Rotation = LookAlong(Sight);
		}
		else
		{
			const Detail::FStretch Key = Detail::FindStretch(Rail.LookStations, Eased.Progress);
			View.Rotation = Detail::Slerp(Rail.Looks[Key.Index], Rail.Looks[Key.Index + 1], Key.Alpha);
		}
		const double Untwisting = Rail.Ups.empty() ? 0 : Untwist(Curve, Place, View.Rotation, Sight);
		View.Rotation = Detail::Rolled(View.Rotation, RollAt(Eased.Progress) + Untwisting);
		View.Fov = Settings->Lens.Fov;
		View.Height = Detail::ViewHeightOf(Settings->Lens);
		return Detail::ToEngine::Pose(View, Aspect && Detail::IsFinite(*Aspect) ? *Aspect : Settings->Lens.Aspect);
	}

private:
	explicit FCameraRail(std::shared_ptr<const Detail::FSettings> Shared) : Settings(std::move(Shared)) {}

	/** The segment, and the U on it. */
	Detail::FStretch Locate(double Progress) const
	{
		const Detail::FRailSettings& Rail = *Settings->Rail;
		if (!Rail.bByDistance)
		{
			const double Count = static_cast<double>(Rail.NumSegments());
			const double Segment = Detail::Min(Count - 1, std::floor(Progress * Count));
			return {static_cast<std::size_t>(Segment), Detail::Min(1, Progress * Count - Segment)};
		}
		const Detail::FStretch Cell = Detail::FindStretch(Rail.CellDistances, Progress * Rail.Length);
		double U = 0;
		for (std::size_t Power = 6; Power-- > 0;) U = U * Cell.Alpha + Rail.CellCoefficients[6 * Cell.Index + Power];
		return {static_cast<std::size_t>(Rail.CellSegments[Cell.Index]), Progress >= 1 ? 1 : Detail::Min(1, U)};
	}

	FRotation LookAlong(const FVec3& Sight)
	{
		if (!Detail::IsFinite(Sight)) return Detail::YawPitch(Yaw, Pitch);
		const double Level = std::sqrt(Sight.X * Sight.X + Sight.Z * Sight.Z);
		if (Level > 1e-6) Yaw = std::atan2(-Sight.X, -Sight.Z);
		if (Detail::Norm(Sight) > 0) Pitch = std::atan2(Sight.Y, Level);
		return Detail::YawPitch(Yaw, Pitch);
	}

	/** Radians, on a cubic between the points' own rolls. */
	double RollAt(double Progress) const
	{
		const Detail::FRailSettings& Rail = *Settings->Rail;
		const auto [At, Alpha] = Detail::FindStretch(Rail.Stations, Progress);
		const double Width = Rail.Stations[At + 1] - Rail.Stations[At];
		const double Rise = Rail.Rolls[At + 1] - Rail.Rolls[At];
		const double Bulge = (Rail.RollSlopes[At] * Width - Rise) * (1 - Alpha) - (Rail.RollSlopes[At + 1] * Width - Rise) * Alpha;
		return (Rail.Rolls[At] + Alpha * (Rise + (1 - Alpha) * Bulge)) * Detail::RadiansPerDegree;
	}

	/** Radians of roll from a level horizon to the up vector that never twists about the path. */
	double Untwist(const Detail::FCubic& Curve, const Detail::FStretch& Place, const FRotation& Level, const FVec3& Sight) const
	{
		const Detail::FRailSettings& Rail = *Settings->Rail;
		const double Segment = static_cast<double>(Place.Index);
		// Just short of the end, so that a segment's end is not read from the next one's start.
		const std::size_t Sample = Detail::LastAtOrBefore(Rail.UpParameters, Segment + Detail::Min(Place.Alpha, 1 - 1e-9));
		const double SampleU = Rail.UpParameters[Sample] - Segment;
		const double Distance = Rail.UpDistances[Sample] + Detail::Norm(Curve.PointAt(Place.Alpha) - Curve.PointAt(SampleU));
		const FVec3 Up = Curve.CarryUp(Rail.Ups[Sample], SampleU, Place.Alpha);
		const FVec3 LevelUp = Detail::Rotate(Level, {0, 1, 0});
		return Rail.Twist * Distance / Rail.Length + std::atan2(Detail::Dot(Detail::Cross(LevelUp, Up), Sight), Detail::Dot(LevelUp, Up));
	}

	std::shared_ptr<const Detail::FSettings> Settings;
	FVec3 Origin;
	/** The last good ones, kept for where the line of sight is vertical or has no length. */
	double Yaw = 0, Pitch = 0;
};
}
