// Creates a file with the owner, group, mode and access control list of the one it will replace.
#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>
#ifdef __APPLE__
#include <sys/acl.h>
#elif defined(__linux__)
#include <endian.h>
#include <sys/xattr.h>
#endif

#include <cstring>

#include "platform.hpp"

namespace platform {
namespace {

using Info = struct stat;

// Some drives have no modes, which is no reason to lose the results.
void copyMode(int descriptor, const Info& old) {
    fchmod(descriptor, old.st_mode & 0777);
}

#ifdef __linux__

// Linux keeps each kind of list in an extended attribute. These errors mean that there is none.
bool isAbsence(int error) {
    return error == ENODATA || error == ENOTSUP || error == EINVAL;
}

// The list's bytes. The string is empty if the file has no such list, and absent on failure.
std::optional<std::string> listOf(const Path& file, const char* attribute) {
    std::string list(65'536, '\0');
    const ssize_t size = getxattr(file.c_str(), attribute, list.data(), list.size());
    if (size >= 0) return list.substr(0, static_cast<std::size_t>(size));
    return isAbsence(errno) ? std::optional{std::string{}} : std::nullopt;
}

// Whether a POSIX list lets this user read without owning the file. The user is assumed to belong
// to any group that the list names. After a header, each entry has 16 bits of tag, 16 of rights and
// 32 of id.
bool admits(const std::string& list, uid_t user) {
    constexpr int namedUser = 0x02;
    constexpr int groupsAndOthers = 0x04 | 0x08 | 0x20;
    for (std::size_t entry = 4; entry + 8 <= list.size(); entry += 8) {
        std::uint32_t id = 0;
        std::memcpy(&id, &list[entry + 4], sizeof id);
        const bool isNamed = list[entry] == namedUser && le32toh(id) == user;
        const bool mayRead = (list[entry + 2] & S_IROTH) != 0;
        if (mayRead && (isNamed || (list[entry] & groupsAndOthers) != 0)) return true;
    }
    return false;
}

bool copyListAndMode(const Path& model, int descriptor, const Info& old, const Info& now) {
    constexpr const char* posixName = "system.posix_acl_access";
    constexpr const char* nfsName = "system.nfs4_acl";
    const auto posix = listOf(model, posixName);
    const auto nfs = listOf(model, nfsName);
    if (!posix || !nfs) return false;
    const auto set = [&](const char* name, const std::string& list) {
        return fsetxattr(descriptor, name, list.data(), list.size(), 0) == 0;
    };

    // The entries that came from the folder must be gone before the mode lets them count.
    if (posix->empty()) {
        if (fremovexattr(descriptor, posixName) != 0 && !isAbsence(errno)) return false;
    } else {
        const bool keepsOldOwner = now.st_uid == old.st_uid || admits(*posix, old.st_uid);
        if (now.st_gid != old.st_gid || !keepsOldOwner || !set(posixName, *posix)) return false;
    }
    copyMode(descriptor, old);
    // An NFSv4 server may rewrite the list when the mode is set, so this list comes last.
    return nfs->empty() || set(nfsName, *nfs) || errno == ENOTSUP;
}

#else

bool copyListAndMode([[maybe_unused]] const Path& model, int descriptor, const Info& old,
                     const Info& /*now*/) {
#ifdef __APPLE__
    acl_t list = acl_get_file(model.c_str(), ACL_TYPE_EXTENDED);
    if (list == nullptr) list = acl_init(0);  // An empty list replaces the folder's.
    const bool isCopied = acl_set_fd(descriptor, list) == 0 || errno == ENOTSUP;
    acl_free(list);
    if (!isCopied) return false;
#endif
    copyMode(descriptor, old);
    return true;
}

#endif

bool copyAccess(const Path& model, int descriptor, const Info& old) {
    // Only root can keep the owner, but any member can keep the group. Some drives refuse both
    // calls and give every file the same two, so what counts is the result.
    [[maybe_unused]] const bool isKept =
        fchown(descriptor, old.st_uid, old.st_gid) == 0 ||
        fchown(descriptor, static_cast<uid_t>(-1), old.st_gid) == 0;
    Info now{};
    if (fstat(descriptor, &now) != 0) return false;
    const bool groupMatters = (old.st_mode >> 3 & 07) != (old.st_mode & 07);
    if (groupMatters && now.st_gid != old.st_gid) return false;
    return copyListAndMode(model, descriptor, old, now);
}

}  // namespace

NewFile createLike(const Path& path, const Path& model) {
    Info old{};
    const bool exists = stat(model.c_str(), &old) == 0;
    const int descriptor = open(path.c_str(), O_WRONLY | O_CREAT | O_EXCL, exists ? 0600 : 0666);
    if (descriptor < 0) return {};
    const bool hasSameReaders = !exists || copyAccess(model, descriptor, old);
    return {File{fdopen(descriptor, "w")}, hasSameReaders};
}

}  // namespace platform
