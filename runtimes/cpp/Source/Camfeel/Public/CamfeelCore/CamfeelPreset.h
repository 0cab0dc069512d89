// Checks a preset.json, field by field, as it reads it.
#pragma once

#include "CamfeelFields.h"
#include "CamfeelSettings.h"
#include "CamfeelSpace.h"

#include <memory>

namespace Camfeel::Detail
{
inline constexpr double PresetVersion = 1;

/** A stage's fields are checked even while it is off. */
template <typename T>
std::optional<T> KeptIf(bool bEnabled, const T& Value)
{
	return bEnabled ? std::optional<T>(Value) : std::nullopt;
}

inline double ReadLength(const FFields& In, const char* Key, const FRule& Rule = ZeroOrMore)
{
	return FromEngine::Length(In.Number(Key, Rule));
}

inline FExtents ReadBox(const FFields& In)
{
	const FVec3 Low = In.Three("min");
	return FromEngine::Box(Low, In.Three("max"));
}

inline FSpring ReadSpring(const FFields& In)
{
	return {In.Number("dampingRatio", ZeroOrMore), In.Number("stiffness", AboveZero)};
}

inline FClockSettings ReadClock(const FFields& In)
{
	const bool bFixed = In.OneOf("mode", {"fixed", "frame"}) == 0;
	const double Hz = In.Number("hz", AboveZero);
	return {bFixed ? Hz : 0, In.Number("maxFrameDt", AboveZero), In.Flag("interpolate")};
}

inline FFollowSettings ReadFollow(const FFields& In)
{
	FFollowSettings Out;
	Out.Law = static_cast<ELaw>(In.OneOf("law", {"spring", "lerp", "exponential", "interp-to", "smooth-damp"}));
	Out.Solver = static_cast<ESolver>(In.OneOf("solver", {"exact", "explicit-euler", "semi-implicit-euler", "verlet", "rk4"}));
	Out.bLinearGoal = In.OneOf("targetSampling", {"linear", "hold"}) == 0;
	Out.DampingRatio = FromEngine::PerAxis(In.Three("dampingRatio", ZeroOrMore));
	Out.Stiffness = FromEngine::PerAxis(In.Three("stiffness", AboveZero));
	Out.FeedForward = FromEngine::PerAxis(In.Three("feedForward", ZeroOrMore));
	Out.Factor = FromEngine::PerAxis(In.Three("factor", AboveZero));
	Out.Rate = FromEngine::PerAxis(In.Three("rate", AboveZero));
	Out.Speed = FromEngine::PerAxis(In.Three("speed", AboveZero));
	Out.bClamp = In.Flag("clamp");
	Out.SmoothTime = FromEngine::PerAxis(In.Three("smoothTime", AboveZero));
	const bool bHasMaxSpeed = In.Flag("hasMaxSpeed");
	Out.MaxSpeed = KeptIf(bHasMaxSpeed, ReadLength(In, "maxSpeed"));
	const bool bHasMaxLag = In.Flag("hasMaxLag");
	Out.MaxLag = KeptIf(bHasMaxLag, ReadLength(In, "maxLag"));
	Out.bInHeadingAxes = In.OneOf("axes", {"world", "heading"}) == 1;
	return Out;
}

inline FHeadingSettings ReadHeading(const FFields& In)
{
	return {ReadSpring(In), In.OneOf("source", {"facing", "velocity"}) == 1, ReadLength(In, "minSpeed")};
}

inline FOrbitSettings ReadOrbit(const FFields& In)
{
	return {In.Number("minPitch", AnyNumber) * RadiansPerDegree, In.Number("maxPitch", AnyNumber) * RadiansPerDegree};
}

inline FLookAheadSettings ReadLookAhead(const FFields& In)
{
	return {FromEngine::PerAxis(In.Three("time", ZeroOrMore)), In.Number("smoothing", ZeroOrMore), ReadLength(In, "maxDistance")};
}

inline FHoldHeightSettings ReadHoldHeight(const FFields& In) { return {ReadLength(In, "rise"), ReadLength(In, "fall")}; }
inline FBoundsSettings ReadBounds(const FFields& In) { return {In.OneOf("keep", {"view", "camera"}) == 1, ReadBox(In)}; }

inline FCollisionSettings ReadCollision(const FFields& In)
{
	return {ReadLength(In, "radius"), ReadLength(In, "margin"), In.Number("pullInTime", ZeroOrMore), In.Number("easeOutTime", ZeroOrMore)};
}

inline FLensSettings ReadLens(const FFields& In)
{
	FLensSettings Out;
	const bool bFlat = In.OneOf("projection", {"perspective", "orthographic"}) == 1;
	const double Fov = In.Number("fov", AboveZero);
	const double WidenBy = In.Number("widenBy", ZeroOrMore);
	Out.Aspect = In.Number("aspect", AboveZero);
	Out.Fov = FromEngine::Fov(Fov, Out.Aspect);
	if (!bFlat && WidenBy > 0) Out.WidenBy = FromEngine::Fov(Fov + WidenBy, Out.Aspect) - Out.Fov;
	Out.FullSpeed = ReadLength(In, "fullSpeed", AboveZero);
	Out.WidenTime = In.Number("widenTime", ZeroOrMore);
	const double PixelsPerMetre = In.Number("pixelsPerMetre", AboveZero);
	const double DesignHeight = In.Number("designHeight", AboveZero);
	if (bFlat) Out.OrthoHeight = DesignHeight / PixelsPerMetre;
	return Out;
}

/** Every index that a rail will use is safe if this holds. */
inline bool ListsAgree(const FRailSettings& Rail)
{
	const std::size_t Points = Rail.Positions.size(), Cells = Rail.CellSegments.size(), Samples = Rail.UpParameters.size();
	if (Points < 2) return false;
	const std::size_t Marks = Rail.NumSegments() + 1;
	const double End = static_cast<double>(Rail.NumSegments());
	const auto IsSegment = [End](double At) { return At == std::floor(At) && At >= 0 && At < End; };
	const auto IsOnRail = [End](double At) { return At >= 0 && At <= End; };
	return Rail.InHandles.size() == Points && Rail.OutHandles.size() == Points
		&& Rail.Stations.size() == Marks && Rail.Rolls.size() == Marks && Rail.RollSlopes.size() == Marks
		&& Cells > 0 && Rail.CellDistances.size() == Cells + 1 && Rail.CellCoefficients.size() == 6 * Cells
		&& std::all_of(Rail.CellSegments.begin(), Rail.CellSegments.end(), IsSegment)
		&& Rail.LookStations.size() != 1 && Rail.Looks.size() == Rail.LookStations.size()
		&& std::all_of(Rail.UpParameters.begin(), Rail.UpParameters.end(), IsOnRail)
		&& Rail.UpDistances.size() == Samples && Rail.Ups.size() == Samples;
}

inline FRailSettings ReadRail(const FFields& In)
{
	bool bWholeGroups = true;
	const auto Vectors = [&](const char* Key, FVec3 (*Convert)(const FVec3&))
	{
		const std::vector<double> Flat = In.List(Key);
		if (Flat.size() % 3 != 0) bWholeGroups = false;
		std::vector<FVec3> Grouped;
		for (std::size_t At = 0; At + 2 < Flat.size(); At += 3) Grouped.push_back(Convert({Flat[At], Flat[At + 1], Flat[At + 2]}));
		return Grouped;
	};
	const auto Lengths = [&](const char* Key)
	{
		std::vector<double> Values = In.List(Key);
		for (double& Value : Values) Value = FromEngine::Length(Value);
		return Values;
	};

	FRailSettings Out;
	Out.bCameraRides = In.Json.Text(In.Prefix + "rider") == "camera";
	Out.bClosed = In.Flag("closed");
	Out.bByDistance = In.OneOf("timing", {"distance", "parameter"}) == 0;
	Out.Easing = static_cast<EEasing>(In.OneOf("easing", {"linear", "smoothstep", "smootherstep", "in", "out"}));
	Out.bWatchesTarget = In.OneOf("orientation", {"level", "minimal", "target", "keyed"}) == 2;
	Out.Duration = In.Number("duration", AboveZero);
	Out.Length = ReadLength(In, "length", AboveZero);
	const bool bHasLookAt = In.Flag("hasLookAt");
	Out.LookAt = KeptIf(bHasLookAt, FromEngine::Vector(In.Three("lookAt")));
	Out.Positions = Vectors("positions", FromEngine::Vector);
	Out.InHandles = Vectors("inHandles", FromEngine::Vector);
	Out.OutHandles = Vectors("outHandles", FromEngine::Vector);
	Out.CellDistances = Lengths("table.distances");
	Out.CellSegments = In.List("table.segments");
	Out.CellCoefficients = In.List("table.coefficients");
	Out.Stations = In.List("stations");
	Out.Rolls = In.List("rolls");
	Out.RollSlopes = In.List("rollSlopes");
	Out.LookStations = In.List("lookStations");
	const std::vector<double> Keys = In.List("lookRotations");
	for (std::size_t At = 0; At + 3 < Keys.size(); At += 4)
	{
		Out.Looks.push_back(FromEngine::Rotation({Keys[At], Keys[At + 1], Keys[At + 2], Keys[At + 3]}));
	}
	Out.UpParameters = In.List("ups.parameters");
	Out.UpDistances = Lengths("ups.distances");
	Out.Ups = Vectors("ups.vectors", FromEngine::Direction);
	Out.Twist = In.Number("ups.twist", AnyNumber) * RadiansPerDegree;
	if (In.Problem.empty() && !(bWholeGroups && Keys.size() % 4 == 0 && ListsAgree(Out)))
	{
		In.Problem = "the rail's lists do not agree in length.";
	}
	return Out;
}

template <typename T>
std::optional<T> ReadStage(const FFields& In, T (*ReadFields)(const FFields&))
{
	const bool bEnabled = In.Flag("enabled");
	return KeptIf(bEnabled, ReadFields(In));
}

inline FSettings ReadSettings(const FFields& In)
{
	const FFields Framing = In.Section("framing");
	FSettings Out;
	Out.Clock = ReadClock(In.Section("timestep"));
	Out.Follow = ReadFollow(In.Section("follow"));
	Out.Heading = ReadStage(In.Section("heading"), ReadHeading);
	Out.Orbit = ReadStage(In.Section("orbit"), ReadOrbit);
	Out.Pivot = FromEngine::Vector(Framing.Three("pivot"));
	Out.Offset = FromEngine::Vector(Framing.Three("offset"));
	Out.AimOffset = FromEngine::Vector(Framing.Three("aimOffset"));
	Out.LookAhead = ReadStage(Framing.Section("lookAhead"), ReadLookAhead);
	Out.DeadZone = ReadStage(Framing.Section("deadZone"), ReadBox);
	Out.HoldHeight = ReadStage(Framing.Section("holdHeight"), ReadHoldHeight);
	Out.Bounds = ReadStage(Framing.Section("bounds"), ReadBounds);
	Out.Collision = ReadStage(In.Section("collision"), ReadCollision);
	Out.Aim = ReadStage(In.Section("aim"), ReadSpring);
	Out.Lens = ReadLens(In.Section("lens"));
	Out.RigValues = In.Seen;
	if (In.Flag("rail.enabled")) Out.Rail = ReadRail(In.Section("rail"));
	return Out;
}

/** Why this is not a file that this runtime reads, or nothing. */
inline std::string WrongFile(const IJsonReader& Json)
{
	if (Json.Text("format") != "camfeel-export") return "it is not a preset.json from Camfeel's Export. Export it for this engine first.";
	const double Version = Json.Number("version").value_or(0);
	if (Version > PresetVersion) return "its version " + Printed(Version) + " is newer than this runtime's. Export the runtime again too.";
	if (Version != PresetVersion) return "version must be " + Printed(PresetVersion) + ".";
	const std::string ExportedFor = Json.Text("engine").value_or("no engine");
	return ExportedFor == "unreal" ? "" : "it was exported for " + ExportedFor + ", and not for unreal.";
}
}

namespace Camfeel
{
/** A preset that has passed the check. It never changes, and copies of it share their tables. */
class FPreset
{
public:
	/** On a refusal it returns nothing, and OutError says why. */
	static std::optional<FPreset> Read(const IJsonReader& Json, std::string& OutError)
	{
		std::string Problem = Detail::WrongFile(Json);
		if (Problem.empty())
		{
			std::vector<double> Seen;
			Detail::FSettings Parsed = Detail::ReadSettings({Json, Problem, Seen, ""});
			if (Problem.empty()) return FPreset(std::move(Parsed));
		}
		OutError = "This preset cannot be played: " + Problem;
		return std::nullopt;
	}

	/** Whether it has a rail that is meant for the camera, and not for the target. */
	bool CameraRidesRail() const { return Settings->Rail && Settings->Rail->bCameraRides; }

private:
	friend class FCameraRig;
	friend class FCameraRail;

	explicit FPreset(Detail::FSettings&& Parsed) : Settings(std::make_shared<Detail::FSettings>(std::move(Parsed))) {}

	std::shared_ptr<const Detail::FSettings> Settings;
};
}
