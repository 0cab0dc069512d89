#pragma once

#include "CamfeelJsonReader.h"
#include "CamfeelMath.h"

#include <algorithm>
#include <cstdio>
#include <initializer_list>
#include <utility>

namespace Camfeel::Detail
{
inline std::string Printed(double Value)
{
	char Digits[32];
	std::snprintf(Digits, sizeof Digits, "%g", Value);
	return Digits;
}

struct FRule
{
	const char* Needs;
	bool (*Holds)(double);
};

inline constexpr FRule AnyNumber{"a number", [](double Value) { return IsFinite(Value); }};
inline constexpr FRule AboveZero{"a number above 0", [](double Value) { return IsFinite(Value) && Value > 0; }};
inline constexpr FRule ZeroOrMore{"a number of 0 or more", [](double Value) { return IsFinite(Value) && Value >= 0; }};

/** Reads one section of a preset. A bad field gives a stand-in, and the first one is noted in Problem. */
struct FFields
{
	const IJsonReader& Json;
	std::string& Problem;
	/** Each flag, number and choice that has been read, in order. */
	std::vector<double>& Seen;
	std::string Prefix;

	FFields Section(const char* Key) const { return {Json, Problem, Seen, Prefix + Key + "."}; }

	bool Flag(const char* Key) const
	{
		const std::optional<bool> Value = Json.Flag(Prefix + Key);
		if (!Value) Refuse(Key, "true or false");
		Seen.push_back(Value.value_or(false));
		return Value.value_or(false);
	}

	double Number(const char* Key, const FRule& Rule) const
	{
		const std::optional<double> Value = Json.Number(Prefix + Key);
		if (Value && Rule.Holds(*Value)) return Seen.emplace_back(*Value);
		Refuse(Key, Rule.Needs);
		return 1;
	}

	FVec3 Three(const char* Key, const FRule& Rule = AnyNumber) const
	{
		const auto Values = Json.Numbers(Prefix + Key);
		if (Values && Values->size() == 3 && std::all_of(Values->begin(), Values->end(), Rule.Holds))
		{
			Seen.insert(Seen.end(), Values->begin(), Values->end());
			return {(*Values)[0], (*Values)[1], (*Values)[2]};
		}
		Refuse(Key, std::string("three values, each ") + Rule.Needs);
		return {};
	}

	std::vector<double> List(const char* Key) const
	{
		auto Values = Json.Numbers(Prefix + Key);
		if (Values && std::all_of(Values->begin(), Values->end(), AnyNumber.Holds)) return std::move(*Values);
		Refuse(Key, "a list of numbers");
		return {};
	}

	/** The field's place among Words. */
	int OneOf(const char* Key, std::initializer_list<const char*> Words) const
	{
		const std::string Value = Json.Text(Prefix + Key).value_or("");
		std::string Needs = "one of ";
		int Index = 0;
		for (const char* Word : Words)
		{
			if (Value == Word)
			{
				Seen.push_back(Index);
				return Index;
			}
			Needs.append(Index++ > 0 ? ", " : "").append(Word);
		}
		Refuse(Key, Needs);
		return 0;
	}

	void Refuse(const char* Key, const std::string& Needs) const
	{
		if (Problem.empty()) Problem = Prefix + Key + " must be " + Needs + ".";
	}
};
}
