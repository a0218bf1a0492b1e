// Reading and writing file descriptors, where each failure throws with its cause.
#pragma once

#include <cstddef>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

namespace runner {

// A path as messages show it.
std::string shown(std::string_view path);

// Throws "<what>: <the meaning of errno>".
[[noreturn]] void throwSystemError(const std::string& what);

// An input that cannot be opened or holds no game. Other inputs can still be refereed.
struct UnusableInput : std::runtime_error {
    using std::runtime_error::runtime_error;
};

// Owns a descriptor, or -1.
class Descriptor {
public:
    explicit Descriptor(int number) noexcept : number_{number} {}
    ~Descriptor();
    Descriptor(const Descriptor&) = delete;
    Descriptor& operator=(const Descriptor&) = delete;

    [[nodiscard]] int number() const noexcept { return number_; }

private:
    int number_;
};

class Input {
public:
    // Opens a path, or standard input for "-". Throws UnusableInput.
    explicit Input(const std::string& path);

    // The next bytes, or none at the end. They are valid until the next call.
    std::string_view read();

    [[nodiscard]] const std::string& name() const noexcept { return name_; }

private:
    std::string name_;
    std::vector<char> buffer_;
    Descriptor descriptor_;
};

// Buffers writes to a descriptor that someone else owns. What is not flushed is dropped.
class Output {
public:
    Output(int descriptor, std::string name) : descriptor_{descriptor}, name_{std::move(name)} {}

    void write(std::string_view text);
    void flush();

private:
    int descriptor_;
    std::string name_;
    std::string buffer_;
};

}  // namespace runner
