#pragma once

#include <string>

// Put before a command, this runs it on the drive that bad_drive.c imitates.
inline const std::string onBadDrive =
    "ASAN_OPTIONS=verify_asan_link_order=0 LD_PRELOAD='" BAD_DRIVE "' ";
