// A temporary folder in which shell commands run the real programs.
#pragma once

#include <sys/types.h>

#include <filesystem>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "support/bridge.hpp"
#include "support/catch.hpp"

struct Run {
    int status;  // 128 + n after signal n.
    std::string out;
    std::string err;
};

class Sandbox {
public:
    // The folder starts with the sample as sample.txt.
    Sandbox();
    ~Sandbox();

    void write(const std::string& name, std::string_view bytes) const;
    [[nodiscard]] std::string read(const std::string& name) const;
    [[nodiscard]] std::set<std::string> files() const;

    // Runs a command to its end, with this input.
    Run run(const std::string& command, std::string_view input = {});

    // The same in steps, for looking at a program while it runs.
    pid_t start(const std::string& command);
    void send(std::string_view input) const;
    Run finish();

private:
    std::filesystem::path root_;  // Holds the folder, and the output beside it.
    pid_t child_ = -1;
    int input_ = -1;
};

std::size_t countOf(std::string_view text, std::string_view part);

// Whether the text has all of these, in this order.
bool hasInOrder(std::string_view text, const std::vector<std::string_view>& parts);

// Answers given as "a|b|c", as lines of input.
std::string typed(std::string answers);

inline const std::string sampleResults = "[[1,0,2],[1,1,2],[2,0,1]]\n[[0,0,0],[0,0,0],[2,1,2]]\n";
