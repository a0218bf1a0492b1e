#include "io.hpp"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <cstring>
#include <system_error>

#include <tictactoe/printable.hpp>

namespace runner {
namespace {

constexpr std::size_t bufferSize = 65'536;

}  // namespace

std::string shown(std::string_view path) {
    return tictactoe::printable(path, 300);
}

void throwSystemError(const std::string& what) {
    throw std::system_error{errno, std::generic_category(), what};
}

Descriptor::~Descriptor() {
    if (number_ >= 0) close(number_);
}

Input::Input(const std::string& path)
    : name_{path == "-" ? "standard input" : shown(path)},
      buffer_(bufferSize),
      descriptor_{path == "-" ? dup(STDIN_FILENO) : open(path.c_str(), O_RDONLY)} {
    struct stat info {};
    if (descriptor_.number() < 0 || fstat(descriptor_.number(), &info) != 0) {
        throw UnusableInput{"cannot open " + name_ + ": " + std::strerror(errno)};
    }
    if (S_ISDIR(info.st_mode)) {
        throw UnusableInput{name_ + ": this is a folder; name the files in it instead"};
    }
}

std::string_view Input::read() {
    const auto count = ::read(descriptor_.number(), buffer_.data(), buffer_.size());
    if (count < 0) throwSystemError("cannot read " + name_);
    return {buffer_.data(), static_cast<std::size_t>(count)};
}

void Output::write(std::string_view text) {
    buffer_ += text;
    if (buffer_.size() >= bufferSize) flush();
}

void Output::flush() {
    for (std::string_view rest = buffer_; !rest.empty();) {
        const auto count = ::write(descriptor_, rest.data(), rest.size());
        if (count < 0) throwSystemError("cannot write " + name_);
        rest.remove_prefix(static_cast<std::size_t>(count));
    }
    buffer_.clear();
}

}  // namespace runner
