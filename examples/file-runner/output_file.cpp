#include "output_file.hpp"

#include <cerrno>
#include <random>
#include <stdexcept>
#include <utility>

namespace runner {

namespace fs = std::filesystem;
using namespace platform;

bool isStandardOutput(const std::string& path) {
    return path == "-" || path == "/dev/stdout" || path == "/dev/fd/1" ||
           path == "/proc/self/fd/1" || isSameFile(pathOf(path), stdout);
}

bool isSameName(const Path& first, const Path& second) {
    std::error_code unknown;
    return first.filename() == second.filename() &&
           equivalent(first.parent_path() / ".", second.parent_path() / ".", unknown);
}

OutputFile::OutputFile(const std::string& path, std::string name)
    : path_{path},
      name_{isStandardOutput(path) ? "standard output" : std::move(name)},
      file_{open(path)} {
    require(file_ != nullptr);
}

File OutputFile::open(const std::string& path) {
    if (isStandardOutput(path)) return File{stdout};
    if (isSameFile(pathOf(path), stderr)) return File{stderr};

    // Opening changes nothing, but it finds a folder, a read-only file or a loop of links.
    if (File existing = openToAppend(pathOf(path))) {
        if (!identify(existing.get()) || path.starts_with("/dev/fd/")) return existing;
    } else {
        require(errno == ENOENT && !path.empty());
    }

    // The end of a chain of symbolic links, even one that leads to no file yet.
    target_ = pathOf(path);
    while (fs::is_symlink(target_)) target_ = target_.parent_path() / fs::read_symlink(target_);
    return createTemporary();
}

File OutputFile::createTemporary() {
    std::random_device random;
    temporary_.path = target_.parent_path() /
                      (".ttt-results-" + std::to_string(random()) + std::to_string(random()));
    // Listed before it exists, so that no interrupt can come between the two.
    temporary_.listed = &unfinishedFiles[unfinishedFiles[0] == nullptr ? 0 : 1];
    *temporary_.listed = temporary_.path.c_str();
    NewFile created = createLike(temporary_.path, target_);
    if (!created.wouldChangeAccess) return std::move(created.file);
    throw std::runtime_error{"cannot replace " + name_ +
                             " without changing who may read or change it; write to another name"};
}

void OutputFile::flush() {
    require(std::fwrite(buffer_.data(), 1, buffer_.size(), file_.get()) == buffer_.size() &&
            std::fflush(file_.get()) == 0);
    flushed_ += buffer_.size();
    buffer_.clear();
}

void OutputFile::keep() {
    flush();
    kept_ = flushed_;
}

bool OutputFile::takeBack() {
    buffer_.clear();
    if (std::exchange(flushed_, kept_) == kept_) return true;
    if (target_.empty()) return false;
    fs::resize_file(temporary_.path, kept_);
    return std::fseek(file_.get(), 0, SEEK_END) == 0;
}

void OutputFile::finish() {
    flush();
    // Otherwise a power cut could leave the new name on a file that is not yet written.
    require(target_.empty() || sync(file_.get()));
    file_.reset();
}

void OutputFile::commit() {
    std::error_code error;
    if (!target_.empty()) fs::rename(temporary_.path, target_, error);
    require(!error, error);
}

void OutputFile::require(bool succeeded, const std::error_code& error) const {
    if (succeeded) return;
    const std::string cause = describeFailure(error ? error : lastError(), path_);
    throw std::runtime_error{"cannot write " + name_ + ": " + cause};
}

OutputFile::Temporary::~Temporary() {
    if (listed == nullptr) return;
    std::error_code alreadyRenamed;
    fs::remove(path, alreadyRenamed);
    *listed = nullptr;
}

}  // namespace runner
