// What every program's main() does alike: options, and errors to exit statuses.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include <tictactoe/computer.hpp>

namespace CLI {
class App;
}

namespace examples {

// Whether an argument has the form of an option, whether or not there is one of that name.
bool looksLikeOption(const std::string& argument);

// The options that a program takes. Each variable is set by parse(), and must last until then.
// CLI11 is slow to compile, so only program.cpp includes it.
class CommandLine {
public:
    CommandLine(CLI::App& app, const std::vector<std::string>& arguments);

    // A name after a `!` turns the flag off, and the last name that is given counts.
    void addFlag(const std::string& names, bool& isOn, const std::string& help);
    void addOption(const std::string& names, const std::string& form,
                   const std::function<void(const std::string&)>& read, const std::string& help);
    void addNumber(const std::string& name, const std::function<void(std::uint64_t)>& take,
                   const std::string& help);
    // Without --seed, the seed differs from run to run.
    void addSeed(std::uint64_t& seed);
    void addLevel(std::optional<tictactoe::Level>& level, const std::string& help,
                  const std::string& top = "perfect");

    // For a program that takes only options.
    void parse();
    // For one that takes operands too, which it returns just as they were typed.
    std::vector<std::string> parse(const std::string& name, const std::string& help,
                                   bool (*isOption)(const std::string&) = looksLikeOption);

private:
    CLI::App& app_;
    std::vector<std::string> arguments_;  // Last first, as CLI11 wants them.
};

// Gives `body` the command line, and returns the exit status: its own, or 2 after an error.
int runProgram(const char* name, const char* description, int argc, char** argv,
               int (*body)(CommandLine&)) noexcept;

}  // namespace examples
