// What every program's main() does alike: options, and errors to exit statuses.
#pragma once

#include <charconv>
#include <cstdint>
#include <exception>
#include <iostream>
#include <optional>
#include <random>
#include <string>

#include <CLI/CLI.hpp>

#include <tictactoe/version.h>
#include <tictactoe/printable.hpp>

#include "levels.hpp"
#include "prompt.hpp"

namespace examples {

// Gives `body` a command line to add its options to and parse, and returns the exit status:
// what `body` returns, or 2 after an error.
template <typename Body>
int runProgram(const char* name, const char* description, Body body) noexcept {
    try {
        CLI::App app{description, name};
        app.set_version_flag("--version", std::string{name} + " " TTT_VERSION);
        int status = 0;
        try {
            status = body(app);
        } catch (const CLI::Success& helpOrVersion) {
            app.exit(helpOrVersion);
        } catch (const CLI::ParseError& error) {
            throw std::runtime_error{tictactoe::printable(error.what(), 200) + " (see --help)"};
        }
        flushOutput();
        return status;
    } catch (const std::exception& error) {
        std::cerr << name << ": " << error.what() << '\n';
        return 2;
    }
}

// Adds --seed. Without it, the seed differs from run to run.
inline void addSeedOption(CLI::App& app, std::uint64_t& seed) {
    seed = std::random_device{}();
    // CLI11 would read 010 as octal, and wrap -1 around.
    const auto read = [&seed](const std::string& text) {
        const char* end = text.data() + text.size();
        const auto [stop, error] = std::from_chars(text.data(), end, seed);
        if (error != std::errc{} || stop != end) {
            throw CLI::ValidationError{"--seed must be a whole number from 0 to 2^64 - 1"};
        }
    };
    app.add_option_function<std::string>("--seed", read, "Repeat the same play")->type_name("N");
}

inline void addLevelOption(CLI::App& app, std::optional<tictactoe::Level>& level,
                           const std::string& otherwise) {
    const auto read = [&level](const std::string& text) {
        level = parseLevel(text);
        if (!level) throw CLI::ValidationError{"--level must be " + levelNames + ", not " + text};
    };
    app.add_option_function<std::string>("--level", read, levelNames + " (" + otherwise + ')')
        ->type_name("LEVEL");
}

}  // namespace examples
