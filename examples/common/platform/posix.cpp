#include "platform.hpp"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>
#ifdef __APPLE__
#include <mach-o/dyld.h>
#include <sys/acl.h>
#elif defined(__linux__)
#include <sys/xattr.h>
#endif

#include <csignal>

namespace platform {
namespace {

File fileOf(int descriptor, const char* mode) {
    return File{descriptor < 0 ? nullptr : fdopen(descriptor, mode)};
}

std::optional<FileId> idOf(int statResult, const struct stat& info) {
    if (statResult != 0 || !S_ISREG(info.st_mode)) return std::nullopt;
    return FileId{static_cast<std::uint64_t>(info.st_dev), info.st_ino};
}

// Gives a file the model's access control list, or none, in place of its folder's.
bool copyAccessList([[maybe_unused]] const Path& model, [[maybe_unused]] int descriptor,
                    [[maybe_unused]] bool hasSameGroup) {
#ifdef __APPLE__
    acl_t list = acl_get_file(model.c_str(), ACL_TYPE_EXTENDED);
    if (list == nullptr) list = acl_init(0);
    const bool copied = acl_set_fd(descriptor, list) == 0 || errno == ENOTSUP;
    acl_free(list);
    return copied;
#elif defined(__linux__)
    const char* name = "system.posix_acl_access";
    std::vector<char> list(65'536);
    const ssize_t size = getxattr(model.c_str(), name, list.data(), list.size());
    if (size >= 0) {
        return hasSameGroup &&
               fsetxattr(descriptor, name, list.data(), static_cast<std::size_t>(size), 0) == 0;
    }
    if (errno == ENODATA && fremovexattr(descriptor, name) == 0) return true;
    return errno == ENODATA || errno == ENOTSUP;
#else
    return false;
#endif
}

void onInterrupt(int signal) {
    std::string_view text = interrupted;
    for (const auto& file : unfinishedFiles) {
        if (const char* name = file; name != nullptr && unlink(name) == 0) text = interruptedInTime;
    }
    [[maybe_unused]] const auto written = write(STDERR_FILENO, text.data(), text.size());
    // Dying of the signal tells a calling script to stop too.
    std::signal(signal, SIG_DFL);
    std::raise(signal);
}

}  // namespace

std::vector<std::string> start(int argc, char** argv) {
    return {argv, argv + argc};
}

Path programPath() {
    std::error_code unknown;
#ifdef __APPLE__
    std::array<char, 4096> path{};
    std::uint32_t size = path.size();
    if (_NSGetExecutablePath(path.data(), &size) != 0) return {};
    return std::filesystem::canonical(path.data(), unknown);
#else
    return std::filesystem::read_symlink("/proc/self/exe", unknown);
#endif
}

bool isTerminal(std::FILE* stream) {
    return isatty(fileno(stream)) != 0;
}

bool enableColour() {
    return isTerminal(stdout);
}

File openToRead(const Path& path) {
    return fileOf(open(path.c_str(), O_RDONLY), "r");
}

File openToAppend(const Path& path) {
    return fileOf(open(path.c_str(), O_WRONLY | O_APPEND), "a");
}

File createLike(const Path& path, const Path& model) {
    struct stat old {};
    const bool exists = stat(model.c_str(), &old) == 0;
    const int descriptor = open(path.c_str(), O_WRONLY | O_CREAT | O_EXCL, exists ? 0600 : 0666);
    if (descriptor >= 0 && exists) {
        // Only root can keep the owner, but any member can keep the group. Some file systems have
        // neither, which is no reason to lose the results.
        const bool hasSameGroup = fchown(descriptor, old.st_uid, old.st_gid) == 0 ||
                                  fchown(descriptor, static_cast<uid_t>(-1), old.st_gid) == 0;
        // Another group gets only what both the old group and everyone else had.
        const mode_t shared = old.st_mode & (old.st_mode >> 3) & 07;
        const auto narrowed = static_cast<mode_t>(0600 | shared << 3 | shared);
        if (copyAccessList(model, descriptor, hasSameGroup))
            fchmod(descriptor, hasSameGroup ? old.st_mode & 0777 : narrowed);
    }
    return fileOf(descriptor, "w");
}

std::ptrdiff_t readSome(std::FILE* file, std::span<char> buffer) {
    return read(fileno(file), buffer.data(), buffer.size());
}

bool sync(std::FILE* file) {
#ifdef F_FULLFSYNC
    // On macOS, fsync stops at the drive's cache, so it is used only where this call is refused.
    if (fcntl(fileno(file), F_FULLFSYNC) == 0) return true;
#endif
    return fsync(fileno(file)) == 0;
}

std::string describeFailure(const std::error_code& error, const std::string& /*path*/) {
    return error.message();
}

std::vector<std::string> expandWildcards(const std::string& argument) {
    return {argument};
}

bool isMarkedHidden(const Path& /*path*/) {
    return false;
}

bool isLink(const Path& path) {
    std::error_code absent;
    return is_symlink(path, absent);
}

std::optional<FileId> identify(const Path& path) {
    struct stat info {};
    return idOf(stat(path.c_str(), &info), info);
}

std::optional<FileId> identify(std::FILE* file) {
    struct stat info {};
    return idOf(fstat(fileno(file), &info), info);
}

void guardWrites() {
    // A closed stream's number would go to the next file opened, and the boards with it. These
    // stand-ins keep the number. Reading the input or writing the output still fails.
    for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) {
        if (fcntl(stream, F_GETFD) < 0)
            open("/dev/null", stream == STDOUT_FILENO ? O_RDONLY : O_WRONLY);
    }
    std::signal(SIGPIPE, SIG_IGN);
    std::signal(SIGXFSZ, SIG_IGN);
    for (const int signal :
         {SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGALRM, SIGUSR1, SIGUSR2, SIGXCPU}) {
        // nohup, or a shell's `&`, may have asked for it to be ignored.
        if (std::signal(signal, SIG_IGN) != SIG_IGN) std::signal(signal, onInterrupt);
    }
}

}  // namespace platform
