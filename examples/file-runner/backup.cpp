// Keeps a file that an output is about to replace, unless nothing in it would be lost.
#include <iostream>

#include "runner.hpp"

namespace runner {

namespace fs = std::filesystem;
using namespace platform;

namespace {

// Unlike std::filesystem::copy_file, this works on a drive that refuses to set permissions.
std::error_code copyBytes(const Path& from, const Path& to) {
    const File source = openToRead(from);
    File copy = source ? createLike(to, from).file : nullptr;
    if (!copy) return lastError();
    std::vector<char> buffer(65'536);
    std::ptrdiff_t size = 0;
    do {
        size = readSome(source.get(), buffer);
    } while (size > 0 &&
             std::fwrite(buffer.data(), static_cast<std::size_t>(size), 1, copy.get()) == 1);
    if (size == 0 && std::fflush(copy.get()) == 0 && sync(copy.get())) return {};

    const std::error_code error = lastError();
    copy.reset();
    std::error_code ignored;
    fs::remove(to, ignored);
    return error;
}

// A hard link keeps the file exactly, and needs no space. Where there are no links, it is copied.
void keepAs(const Path& file, const Path& backup) {
    std::error_code error;
    fs::create_hard_link(file, backup, error);
    if (error) error = copyBytes(file, backup);
    if (!error) return;
    throw std::runtime_error{"cannot keep " + shown(textOf(file)) +
                             " as a backup, so nothing was replaced: " + error.message()};
}

// Keeps the file as NAME.bak, or else as NAME.bak.2 and so on, and gives that name.
Path keep(const Path& file, const Path& otherOutput) {
    for (int number = 1;; ++number) {
        Path backup = file;
        backup += number == 1 ? ".bak" : ".bak." + std::to_string(number);
        if (std::error_code absent; exists(fs::symlink_status(backup, absent))) continue;
        keepAs(file, backup);
        // The other output must not replace it. Only the drive knows which names are the same,
        // since it may ignore letter case.
        if (!isSameFile(backup, otherOutput)) return backup;
        fs::remove(backup);
    }
}

}  // namespace

void backUp(const Path& file, const Path& otherOutput, const Rows& newRows) {
    if (!identify(file) || is_empty(file) || isResults(file) || hasOnlyRowsOf(file, newRows))
        return;
    const char* why = isGradebook(file) ? " has rows that the file replacing it does not repeat"
                                        : " is not this program's output";
    const Path backup = keep(file, otherOutput);
    std::cerr << "ttt-file-runner: warning: " + shown(textOf(file)) + why + ", so it is kept as " +
                     shown(textOf(backup)) + '\n';
}

}  // namespace runner
