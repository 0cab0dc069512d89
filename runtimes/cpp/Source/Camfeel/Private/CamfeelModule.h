#pragma once

#include "CoreMinimal.h"

DECLARE_LOG_CATEGORY_EXTERN(LogCamfeel, Log, All);

namespace CamfeelFiles
{
/** A relative path starts at the project's folder. An empty one is the plugin's own preset.json. */
FString PresetPath(const FString& Path);

/** Plays the reference-trace.json that lies beside a preset, and logs the verdict. */
void RunSelfCheck(const FString& PresetFile);
}
