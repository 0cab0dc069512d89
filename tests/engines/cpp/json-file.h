#pragma once

#include "CamfeelCore/CamfeelJsonReader.h"

#include <memory>

/** A file that is missing, or is not JSON, reads as a document with nothing in it. */
std::unique_ptr<Camfeel::IJsonReader> ReadJsonFile(const std::string& Path);

std::string Quoted(const std::string& Text);
