// Prints a line for each folder's preset: the settings of its made-up stages, or the refusal.
#include "json-file.h"

#include "CamfeelCore/CamfeelSettings.h"

using namespace Camfeel::Detail;

template <typename T>
static void Print(const T& In)
{
	for (const double Each : {In.Wait, In.Reach, In.Turn, In.MinPitch, In.MaxPitch, In.TopSpeed.value_or(-1)}) std::printf(" %.17g", Each);
	for (const auto& Each : {In.Weight, In.Spot, In.Min, In.Max}) std::printf(" %.17g %.17g %.17g", Each.X, Each.Y, Each.Z);
	std::printf(" %d %d", In.bLock, static_cast<int>(In.Mode));
}

int main(int Count, char** Arguments)
{
	for (int Index = 1; Index < Count; ++Index)
	{
		std::string Problem;
		const auto MadeUp = ReadRig({*ReadJsonFile(std::string(Arguments[Index]) + "/preset.json"), Problem, ""}).MadeUp;
		if (!Problem.empty()) std::printf("Refused: %s", Problem.c_str());
		else if (MadeUp)
		{
			Print(*MadeUp);
			if (MadeUp->Inner) Print(*MadeUp->Inner);
		}
		std::printf("\n");
	}
}
