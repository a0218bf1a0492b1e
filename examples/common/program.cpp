#include "program.hpp"

#include <algorithm>
#include <cctype>
#include <charconv>
#include <iostream>
#include <memory>
#include <random>

#include <CLI/CLI.hpp>

#include <tictactoe/version.h>
#include <tictactoe/printable.hpp>

#include "levels.hpp"
#include "platform/platform.hpp"
#include "prompt.hpp"

namespace examples {
namespace {

// The help of a program that takes operands, which are added to the line of usage.
struct Usage : CLI::Formatter {
    std::string operands;

    std::string make_usage(const CLI::App* /*app*/, std::string name) const override {
        return "Usage: " + name + " [OPTIONS] [" + operands + "...]\n";
    }

    // CLI11 would show a flag's negation as `--no-recursive{false}`.
    std::string make_option_name(const CLI::Option* option, bool isPositional) const override {
        const std::string names = Formatter::make_option_name(option, isPositional);
        return names.substr(0, names.find('{'));
    }
};

}  // namespace

bool looksLikeOption(const std::string& argument) {
    const std::size_t dashes = argument.find_first_not_of('-');
    return (dashes == 1 || dashes == 2) &&
           std::isalpha(static_cast<unsigned char>(argument[dashes])) != 0;
}

CommandLine::CommandLine(CLI::App& app, const std::vector<std::string>& arguments)
    : app_{app}, arguments_{arguments.rbegin(), arguments.rend()} {
    if (!arguments_.empty()) arguments_.pop_back();  // The program's name.
}

void CommandLine::addFlag(const std::string& names, bool& isOn, const std::string& help) {
    app_.add_flag(names, isOn, help)->take_last();
}

void CommandLine::addOption(const std::string& names, const std::string& form,
                            const std::function<void(const std::string&)>& read,
                            const std::string& help) {
    app_.add_option_function<std::string>(names, read, help)->type_name(form);
}

// CLI11 would read 010 as octal, and wrap -1 around.
void CommandLine::addNumber(const std::string& name, const std::function<void(std::uint64_t)>& take,
                            const std::string& help) {
    const auto read = [name, take](const std::string& text) {
        std::uint64_t number = 0;
        const char* end = text.data() + text.size();
        const auto [stop, error] = std::from_chars(text.data(), end, number);
        if (error != std::errc{} || stop != end) {
            throw CLI::ValidationError{name + " must be a whole number from 0 to 2^64 - 1"};
        }
        take(number);
    };
    addOption(name, "N", read, help);
}

void CommandLine::addSeed(std::uint64_t& seed) {
    seed = std::random_device{}();
    addNumber(
        "--seed", [&seed](std::uint64_t number) { seed = number; }, "Repeat the same play");
}

void CommandLine::addLevel(std::optional<tictactoe::Level>& level, const std::string& help,
                           const std::string& top) {
    const auto read = [&level, top](const std::string& text) {
        level = parseLevel(text, top);
        if (!level)
            throw CLI::ValidationError{"--level must be " + levelNames(top) + ", not " + text};
    };
    addOption("--level", "LEVEL", read, levelNames(top) + " (" + help + ')');
}

void CommandLine::parse() {
    app_.parse(arguments_);
}

// As a positional option, CLI11 would split `[round 1]` as a list. So operands are what it leaves.
std::vector<std::string> CommandLine::parse(const std::string& name, const std::string& help,
                                            bool (*isOption)(const std::string&)) {
    const auto usage = std::make_shared<Usage>();
    usage->operands = name;
    app_.formatter(usage)->footer(name + ": " + help)->allow_extras()->parse(arguments_);

    std::vector<std::string> operands = app_.remaining();
    const auto endOfOptions = std::find(operands.begin(), operands.end(), "--");
    const auto unknown = std::find_if(operands.begin(), endOfOptions, isOption);
    if (unknown != endOfOptions) throw CLI::ExtrasError{std::vector{*unknown}};
    if (endOfOptions != operands.end()) operands.erase(endOfOptions);
    return operands;
}

int runProgram(const char* name, const char* description, int argc, char** argv,
               int (*body)(CommandLine&)) noexcept {
    try {
        CLI::App app{description, name};
        app.allow_windows_style_options(false);
        app.set_version_flag("--version", std::string{name} + " " TTT_VERSION);
        CommandLine commandLine{app, platform::start(argc, argv)};
        int status = 0;
        try {
            status = body(commandLine);
        } catch (const CLI::Success& helpOrVersion) {
            app.exit(helpOrVersion);
        } catch (const CLI::ParseError& error) {
            // Newer releases of CLI11 start some messages with the program's name.
            std::string_view text = error.what();
            if (text.starts_with(app.get_name() + ": "))
                text.remove_prefix(app.get_name().size() + 2);
            throw std::runtime_error{tictactoe::printable(text, 200) + " (see --help)"};
        }
        flushOutput();
        return status;
    } catch (const std::exception& error) {
        std::cerr << name << ": " << error.what() << '\n';
        return 2;
    }
}

}  // namespace examples
