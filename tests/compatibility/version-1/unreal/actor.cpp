// Uses every public name of the first release's component. The stand-ins for Unreal do nothing,
// so this is compiled and never run. It is never edited.
#include "CamfeelCameraComponent.h"
#include "CamfeelJson.h"

bool UseComponent(const FObjectInitializer& Initializer, const FString& Text, const FVector& Place)
{
	UCamfeelCameraComponent Follow(Initializer);
	Follow.PresetFile.FilePath = Text;
	Follow.bLiveTuning = Follow.bPoseOnly = Follow.bGrounded = Follow.bRidesRail = Follow.Target.Get() != nullptr;
	Follow.CollisionChannel = ECC_Camera;
	Follow.LookYaw = Follow.LookPitch = Follow.RailTime = 0.1;
	FCamfeelPose Pose = Follow.GetPose();
	Pose.Location = Pose.Velocity = Place;
	Pose.Rotation = FRotator::ZeroRotator;
	Pose.FieldOfView = Pose.OrthoWidth = 1.f;
	FCamfeelPoseSignature& OnPose = Follow.OnPose;
	OnPose.Broadcast(Pose);
	Follow.ApplyPose(Pose);
	Follow.AddLookInput(1.0, 2.0);
	Follow.Teleport();
	Follow.Cut(Place);
	Follow.Cut(Place, false);
	Follow.ShiftOrigin(Place);
	Follow.SetCameraBounds(Place, Place);
	Follow.ResetCameraBounds();
	Follow.RunSelfCheck();
	Follow.BeginPlay();
	Follow.TickComponent(0.1f, ELevelTick{}, &Follow.PrimaryComponentTick);
	Follow.ApplyWorldOffset(Place, true);
#if WITH_EDITOR
	Follow.PreSave(FObjectPreSaveContext{});
#endif

	const FCamfeelJson Json(Text);
	std::string Error;
	return Follow.SetPreset(Text) && Json.IsValid() && Json.Flag("a") && Json.Number("a") && Json.Text("a") && Json.Numbers("a")
		&& Camfeel::FPreset::Read(Json, Error);
}
