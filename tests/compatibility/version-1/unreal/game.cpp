// A game written against the first release: it uses every public name of the core, and prints what it gets.
// printed.txt is what it printed then. Neither file is ever edited.
#include "json-file.h"

#include "CamfeelCore.h"
#include "CamfeelCore/CamfeelJsonReader.h"
#include "CamfeelCore/CamfeelPreset.h"
#include "CamfeelCore/CamfeelRail.h"
#include "CamfeelCore/CamfeelRig.h"
#include "CamfeelCore/CamfeelSelfCheck.h"
#include "CamfeelCore/CamfeelTypes.h"

#include <cmath>
#include <cstdio>

using namespace Camfeel;

static void Put(double Value) { std::printf(" %.9f", Value); }
static void Put(const std::string& Text) { std::printf(" %s", Text.c_str()); }
static void Put(const FVec3& V) { std::printf(" %.9f %.9f %.9f", V.X, V.Y, V.Z); }
static void Put(const FRotation& Q) { std::printf(" %.9f %.9f %.9f %.9f", Q.X, Q.Y, Q.Z, Q.W); }

template <typename... T>
static void Print(const char* Label, const T&... Values)
{
	std::printf("%s", Label);
	(Put(Values), ...);
	std::printf("\n");
}

static void PrintPose(const char* Label, const FRigPose& Pose)
{
	Print(Label, Pose.Position, Pose.Rotation, Pose.FieldOfView, Pose.OrthoWidth, Pose.Followed, Pose.Velocity, Pose.LookPitch);
}

/** A reader of the game's own, which makes the preset a flat one that steps once a frame. */
struct FFlattened final : IJsonReader
{
	const IJsonReader& File;

	explicit FFlattened(const IJsonReader& Given) : File(Given) {}
	std::optional<bool> Flag(const std::string& Path) const override { return Path == "heading.enabled" ? false : File.Flag(Path); }
	std::optional<double> Number(const std::string& Path) const override { return File.Number(Path); }
	std::optional<std::vector<double>> Numbers(const std::string& Path) const override { return File.Numbers(Path); }

	std::optional<std::string> Text(const std::string& Path) const override
	{
		if (Path == "lens.projection") return "orthographic";
		if (Path == "framing.bounds.keep") return "view";
		return Path == "timestep.mode" ? "frame" : File.Text(Path);
	}
};

/** Everything beyond X = -300 is solid. */
static std::optional<FSweepHit> Wall(const FSweep& Sweep)
{
	const double Clear = Sweep.Origin.X + 300 - Sweep.Radius;
	FSweepHit Hit;
	Hit.Normal = {1, 0, 0};
	Hit.bStartedInside = Clear < 0;
	Hit.Distance = Clear < 0 ? -Clear : Clear / -Sweep.Direction.X;
	if (Clear < 0 || (Sweep.Direction.X < 0 && Hit.Distance <= Sweep.Length)) return Hit;
	return std::nullopt;
}

static void Play(const FPreset& Preset)
{
	FCameraRig Rig(Preset);
	Rig.SetSweep(FSweepCallback(Wall));
	Print("rig", Rig.TickLength());
	FRigInput Input;
	for (int Frame = 0; Frame < 100; ++Frame)
	{
		Input.Position += {3, 8, Frame % 20 < 10 ? 5.0 : -5.0};
		Input.Rotation = {0, 0, std::sin(Frame / 90.0), std::cos(Frame / 90.0)};
		if (Frame >= 50) Input.Velocity = FVec3{200, 400, 0};
		Input.bGrounded = Frame % 20 == 0;
		Input.LookYaw = Input.LookPitch = Frame;
		Input.Aspect = 1.6;
		if (Frame == 10)
		{
			// A rig is a value: a copy goes its own way.
			FCameraRig Copy = Rig;
			PrintPose("copy", Copy.Update(Input, 0.1));
			Copy.SetSweep(nullptr);
			PrintPose("copy", Copy.Update(Input, 0.1));
		}
		if (Frame == 20)
		{
			Rig.Cut({0, 500, 0}, true);
			Input.Position.Y += 500;
		}
		if (Frame == 30)
		{
			Rig.ShiftOrigin({0, 200, 0});
			Input.Position -= {0, 200, 0};
		}
		if (Frame == 40) Rig.SetBounds({-2000, -2000, -2000}, {2000, 300, 2000});
		if (Frame == 50) Rig.ResetBounds();
		if (Frame == 60) Rig.SetPreset(Preset);
		if (Frame == 70) Rig.Teleport(Input);
		if (Frame >= 80) Rig.Tick(Input, 0.02);
		const FRigPose Pose = Frame < 80 ? Rig.Update(Input, 0.017) : Rig.Pose(Input, 0.4);
		if (Frame % 10 == 5) PrintPose("frame", Pose);
	}
}

int main(int, char** Arguments)
{
	const std::string Folder = Arguments[1];
	const auto Json = ReadJsonFile(Folder + "/preset.json"), Trace = ReadJsonFile(Folder + "/reference-trace.json");
	const FVec3 A{1, 2, 3}, B{4, 6, -1};
	const FRotation Turn{0, 0.6, 0, 0.8};
	Print("values", A + B, A - B, -A, A * 2, A / 4, Turn * Turn);
	PrintPose("no pose", {});

	std::string Error;
	Print("refused", !FPreset::Read(*Trace, Error), !Error.empty());
	const FPreset Preset = *FPreset::Read(*Json, Error);
	Play(Preset);
	Play(*FPreset::Read(FFlattened(*Json), Error));

	FCameraRail Rail = *FCameraRail::From(Preset);
	Rail.ShiftOrigin(A * 100);
	Print("rail", Preset.CameraRidesRail(), Rail.Length(), Rail.Duration());
	PrintPose("ridden", Rail.PoseAt(4.5, B));
	PrintPose("ridden", Rail.PoseAt(7, B, 1.6));

	double Seen = 0;
	FCheckOptions Options;
	Options.OnPose = [&Seen](const FRigPose&) { ++Seen; };
	Options.NextPreset = Json.get();
	const FCheckResult Result = SelfCheck(*Json, *Trace, Options);
	Print("check", Seen, Result.bPassed, Result.Message, Result.PositionError, Result.RotationError);
	Print("no trace", SelfCheck(*Json, *Json).bPassed);
}
