using System.IO;
using UnrealBuildTool;

public class Camfeel : ModuleRules
{
	public Camfeel(ReadOnlyTargetRules Target) : base(Target)
	{
		PCHUsage = PCHUsageMode.UseExplicitOrSharedPCHs;
		PublicDependencyModuleNames.AddRange(new[] { "Core", "CoreUObject", "Engine", "Json" });
		PrivateDependencyModuleNames.AddRange(new[] { "PhysicsCore", "Projects" });

		// A camera that is made in code is in no asset, so it has no saved copy of the preset.
		string Preset = Path.Combine(PluginDirectory, "preset.json");
		if (File.Exists(Preset))
		{
			RuntimeDependencies.Add(Preset, StagedFileType.UFS);
		}
	}
}
