#pragma once

#include "core/platform/cores.h"
#include "core/platform/memory.h"
#include "core/platform/process.h"
