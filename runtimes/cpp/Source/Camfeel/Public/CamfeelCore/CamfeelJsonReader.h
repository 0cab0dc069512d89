#pragma once

#include <optional>
#include <string>
#include <vector>

namespace Camfeel
{
/**
 * A parsed JSON document. A path is keys joined by dots, such as "framing.deadZone.min".
 * A value that is missing, or is of another type, reads as nothing.
 */
class IJsonReader
{
public:
	virtual ~IJsonReader() = default;
	virtual std::optional<bool> Flag(const std::string& Path) const = 0;
	virtual std::optional<double> Number(const std::string& Path) const = 0;
	virtual std::optional<std::string> Text(const std::string& Path) const = 0;
	virtual std::optional<std::vector<double>> Numbers(const std::string& Path) const = 0;
};
}
