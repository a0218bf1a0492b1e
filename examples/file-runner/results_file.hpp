// Where the results go. A file appears whole or not at all.
#pragma once

#include <optional>
#include <string>

#include "io.hpp"

namespace runner {

// Whether this -o path means standard output.
bool isStandardOutput(const std::string& path);

// A file is written under a temporary name beside it and renamed by commit(). Streams, pipes and
// devices cannot be replaced, so they are written to directly.
class ResultsFile {
public:
    explicit ResultsFile(const std::string& path);

    [[nodiscard]] Output& output() noexcept { return output_; }
    void commit();

private:
    // Deletes the file that it names when it is destroyed, or the process is interrupted.
    struct Temporary {
        std::string path;
        ~Temporary();
    };

    int open(const std::string& path);
    int createTemporary();
    [[noreturn]] void fail() const;

    std::string name_;
    std::string target_;  // What the temporary file replaces, if there is one.
    Temporary temporary_;
    Descriptor descriptor_;
    Output output_;
};

}  // namespace runner
