// Camfeel's camera in C++17, with nothing but the standard library. MIT licence.
// Namespace Camfeel is the public API. Camfeel::Detail may change from one version to the next.
#pragma once

#include "CamfeelCore/CamfeelRail.h"
#include "CamfeelCore/CamfeelRig.h"
#include "CamfeelCore/CamfeelSelfCheck.h"
