// Signals and the standard streams: what the runner must settle for the whole process.
#pragma once

#include <csignal>

namespace runner {

// Turns a closed pipe, a closed stream and a file size limit into ordinary write errors, and
// makes Ctrl-C and its like clean up and say so.
void prepareProcess() noexcept;

// Names the file to delete if the process is interrupted, or none. The text must stay alive.
void deleteOnInterrupt(const char* path) noexcept;

// Holds interrupts back while it lives, so that a file and deleteOnInterrupt() change together.
class Uninterrupted {
public:
    Uninterrupted() noexcept;
    ~Uninterrupted();
    Uninterrupted(const Uninterrupted&) = delete;
    Uninterrupted& operator=(const Uninterrupted&) = delete;

private:
    sigset_t before_{};
};

}  // namespace runner
