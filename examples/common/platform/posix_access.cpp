// Creates a file with the owner, group, mode and access control lists of the one it will replace.
//
// Many drives refuse the calls that set these, yet give every file the same access. Others ignore
// them. So no such call is judged by what it returns: the two files are compared afterwards.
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
#include <utility>

#include "platform.hpp"

namespace platform {
namespace {

// An access control list, which is empty if the file has none, or the error from reading it. Two
// files that give the same error are taken to have the same list.
struct List {
    std::string bytes{};
    int error = 0;

    bool operator==(const List&) const = default;
};

// Everything that decides who may read or change a file.
struct Access {
    uid_t owner;
    gid_t group;
    mode_t mode;
    List list{};
    List nfsList{};  // Linux keeps NFSv4's kind of list apart from its own.
};

#ifdef __linux__

// Each kind of list is an extended attribute.
constexpr const char* posixName = "system.posix_acl_access";
constexpr const char* nfsName = "system.nfs4_acl";

List listOf(const Path& file, const char* attribute) {
    std::string bytes(65'536, '\0');
    const ssize_t size = getxattr(file.c_str(), attribute, bytes.data(), bytes.size());
    if (size >= 0) return {bytes.substr(0, static_cast<std::size_t>(size))};
    const bool hasNone = errno == ENODATA || errno == ENOTSUP || errno == EINVAL;
    return {.error = hasNone ? 0 : errno};
}

void readLists(const Path& file, Access& access) {
    access.list = listOf(file, posixName);
    access.nfsList = listOf(file, nfsName);
}

void setListsAndMode(int descriptor, const Access& old) {
    const auto set = [&](const char* name, const List& list) {
        if (!list.bytes.empty())
            fsetxattr(descriptor, name, list.bytes.data(), list.bytes.size(), 0);
    };
    // The entries that came from the folder must be gone before the mode lets them count.
    if (old.list.bytes.empty()) fremovexattr(descriptor, posixName);
    set(posixName, old.list);
    fchmod(descriptor, old.mode);
    // An NFSv4 server may rewrite the list when the mode is set, so this list comes last.
    set(nfsName, old.nfsList);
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

// A POSIX list has entries for whoever owns the file, so its meaning depends on the owners.
bool listMeansTheSame(const Access& old, const Access& now) {
    if (old.list.bytes.empty()) return true;
    return now.group == old.group && (now.owner == old.owner || admits(old.list.bytes, old.owner));
}

#else

void readLists([[maybe_unused]] const Path& file, [[maybe_unused]] Access& access) {
#ifdef __APPLE__
    acl_t list = acl_get_file(file.c_str(), ACL_TYPE_EXTENDED);
    if (list == nullptr) {
        access.list.error = errno == ENOENT ? 0 : errno;
        return;
    }
    if (acl_entry_t first = nullptr; acl_get_entry(list, ACL_FIRST_ENTRY, &first) == 0) {
        access.list.bytes.resize(static_cast<std::size_t>(acl_size(list)));
        acl_copy_ext(access.list.bytes.data(), list, acl_size(list));
    }
    acl_free(list);
#endif
}

void setListsAndMode(int descriptor, const Access& old) {
#ifdef __APPLE__
    // An empty list replaces the folder's.
    acl_t list = old.list.bytes.empty() ? acl_init(0) : acl_copy_int(old.list.bytes.data());
    acl_set_fd(descriptor, list);
    acl_free(list);
#endif
    fchmod(descriptor, old.mode);
}

bool listMeansTheSame(const Access& /*old*/, const Access& /*now*/) {
    return true;
}

#endif

std::optional<Access> accessTo(const Path& file) {
    struct stat info {};
    if (stat(file.c_str(), &info) != 0) return std::nullopt;
    Access access{info.st_uid, info.st_gid, static_cast<mode_t>(info.st_mode & 0777)};
    readLists(file, access);
    return access;
}

void setAccess(int descriptor, const Access& old) {
    // Only root can keep the owner, but any member can keep the group.
    [[maybe_unused]] const bool isKept = fchown(descriptor, old.owner, old.group) == 0 ||
                                         fchown(descriptor, static_cast<uid_t>(-1), old.group) == 0;
    setListsAndMode(descriptor, old);
}

bool hasAccess(const Path& file, const Access& old) {
    const std::optional<Access> now = accessTo(file);
    const unsigned rights = old.mode & 0666;  // The right to run a file does not count.
    const bool groupMatters = (rights >> 3 & 07) != (rights & 07);
    return now && (now->mode & 0666) == rights && (now->group == old.group || !groupMatters) &&
           now->list == old.list && now->nfsList == old.nfsList && listMeansTheSame(old, *now);
}

File create(const Path& path, mode_t mode) {
    const int descriptor = open(path.c_str(), O_WRONLY | O_CREAT | O_EXCL, mode);
    return File{descriptor < 0 ? nullptr : fdopen(descriptor, "w")};
}

}  // namespace

NewFile createLike(const Path& path, const Path& model) {
    const std::optional<Access> old = accessTo(model);
    if (!old) return {create(path, 0666)};

    // The first try starts private, so that nobody can open it before its access is set. The second
    // is left as the drive makes it, for a drive that takes a mode only when a file is created.
    for (const bool isFirstTry : {true, false}) {
        File file = create(path, isFirstTry ? 0600 : old->mode);
        if (!file) return {};
        if (isFirstTry) setAccess(fileno(file.get()), *old);
        if (hasAccess(path, *old)) return {std::move(file)};
        file.reset();
        unlink(path.c_str());
    }
    errno = EPERM;
    return {nullptr, true};
}

}  // namespace platform
