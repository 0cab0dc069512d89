#include "CamfeelJson.h"

#include "Serialization/JsonReader.h"
#include "Serialization/JsonSerializer.h"

FCamfeelJson::FCamfeelJson(const FString& Json)
{
	if (!FJsonSerializer::Deserialize(TJsonReaderFactory<>::Create(Json), Root)) Root.Reset();
}

// The type is tested here because FJsonValue's own getters convert, and would take "5" for a number.
TSharedPtr<FJsonValue> FCamfeelJson::Find(const std::string& Path, EJson Type) const
{
	TArray<FString> Keys;
	FString(UTF8_TO_TCHAR(Path.c_str())).ParseIntoArray(Keys, TEXT("."));
	TSharedPtr<FJsonObject> Section = Root;
	TSharedPtr<FJsonValue> Value;
	for (const FString& Key : Keys)
	{
		if (!Section.IsValid()) return nullptr;
		Value = Section->TryGetField(Key);
		Section.Reset();
		if (Value.IsValid() && Value->Type == EJson::Object) Section = Value->AsObject();
	}
	if (!Value.IsValid() || Value->Type != Type) return nullptr;
	return Value;
}

std::optional<bool> FCamfeelJson::Flag(const std::string& Path) const
{
	const TSharedPtr<FJsonValue> Value = Find(Path, EJson::Boolean);
	if (!Value.IsValid()) return std::nullopt;
	return Value->AsBool();
}

std::optional<double> FCamfeelJson::Number(const std::string& Path) const
{
	const TSharedPtr<FJsonValue> Value = Find(Path, EJson::Number);
	if (!Value.IsValid()) return std::nullopt;
	return Value->AsNumber();
}

std::optional<std::string> FCamfeelJson::Text(const std::string& Path) const
{
	const TSharedPtr<FJsonValue> Value = Find(Path, EJson::String);
	if (!Value.IsValid()) return std::nullopt;
	return std::string(TCHAR_TO_UTF8(*Value->AsString()));
}

std::optional<std::vector<double>> FCamfeelJson::Numbers(const std::string& Path) const
{
	const TSharedPtr<FJsonValue> List = Find(Path, EJson::Array);
	if (!List.IsValid()) return std::nullopt;
	std::vector<double> Values;
	for (const TSharedPtr<FJsonValue>& Value : List->AsArray())
	{
		if (!Value.IsValid() || Value->Type != EJson::Number) return std::nullopt;
		Values.push_back(Value->AsNumber());
	}
	return Values;
}
