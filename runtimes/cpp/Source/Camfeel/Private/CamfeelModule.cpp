#include "CamfeelModule.h"

#include "CamfeelCore.h"
#include "CamfeelJson.h"
#include "HAL/IConsoleManager.h"
#include "Interfaces/IPluginManager.h"
#include "Misc/FileHelper.h"
#include "Misc/Paths.h"
#include "Modules/ModuleManager.h"

IMPLEMENT_MODULE(FDefaultModuleImpl, Camfeel)
DEFINE_LOG_CATEGORY(LogCamfeel);

FString CamfeelFiles::PresetPath(const FString& Path)
{
	if (!Path.IsEmpty()) return FPaths::IsRelative(Path) ? FPaths::Combine(FPaths::ProjectDir(), Path) : Path;
	const TSharedPtr<IPlugin> Plugin = IPluginManager::Get().FindPlugin(TEXT("Camfeel"));
	return Plugin.IsValid() ? FPaths::Combine(Plugin->GetBaseDir(), TEXT("preset.json")) : FString();
}

void CamfeelFiles::RunSelfCheck(const FString& PresetFile)
{
	const FString TraceFile = FPaths::Combine(FPaths::GetPath(PresetFile), TEXT("reference-trace.json"));
	FString PresetText, TraceText;
	if (!FFileHelper::LoadFileToString(PresetText, *PresetFile) || !FFileHelper::LoadFileToString(TraceText, *TraceFile))
	{
		UE_LOG(LogCamfeel, Error, TEXT("The self-check needs both %s and %s."), *PresetFile, *TraceFile);
		return;
	}
	const Camfeel::FCheckResult Result = Camfeel::SelfCheck(FCamfeelJson(PresetText), FCamfeelJson(TraceText));
	const FString Message = UTF8_TO_TCHAR(Result.Message.c_str());
	if (Result.bPassed)
	{
		UE_LOG(LogCamfeel, Display, TEXT("%s"), *Message);
	}
	else
	{
		UE_LOG(LogCamfeel, Error, TEXT("%s"), *Message);
	}
}

#if !UE_BUILD_SHIPPING
static FAutoConsoleCommand GCamfeelSelfCheck(
	TEXT("Camfeel.SelfCheck"),
	TEXT("Compares the camera with the workbench's. Takes a preset's path, or else uses the plugin's own."),
	FConsoleCommandWithArgsDelegate::CreateLambda([](const TArray<FString>& Words)
	{
		CamfeelFiles::RunSelfCheck(CamfeelFiles::PresetPath(FString::Join(Words, TEXT(" "))));
	}));
#endif
