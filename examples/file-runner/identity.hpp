// Whether two names are the same file, whatever links lie between them.
#pragma once

#include <sys/stat.h>

#include <optional>
#include <string>

namespace runner {

struct FileId {
    dev_t device;
    ino_t inode;

    bool operator==(const FileId&) const = default;
};

// Only regular files have an identity here: terminals, pipes and /dev/null can be shared safely.
inline std::optional<FileId> regularFile(int statResult, const struct stat& info) {
    if (statResult != 0 || !S_ISREG(info.st_mode)) return std::nullopt;
    return FileId{info.st_dev, info.st_ino};
}

inline std::optional<FileId> regularFile(const std::string& path) {
    struct stat info {};
    return regularFile(stat(path.c_str(), &info), info);
}

inline std::optional<FileId> regularFile(int descriptor) {
    struct stat info {};
    return regularFile(fstat(descriptor, &info), info);
}

// Each of the two is a path or a descriptor.
bool isSameFile(const auto& first, const auto& second) {
    const auto id = regularFile(first);
    return id && id == regularFile(second);
}

}  // namespace runner
