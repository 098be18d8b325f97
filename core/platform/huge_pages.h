#pragma once

#include "core/platform/allocator.h"
