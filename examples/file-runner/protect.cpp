// Refuses a run whose outputs would overwrite its inputs, a transcript or each other.
#include <algorithm>

#include "runner.hpp"

namespace runner {

using namespace platform;

namespace {

// Whether a path or a stream is one of the inputs, under any name.
bool isAmong(const auto& file, const Paths& inputs) {
    return std::any_of(inputs.begin(), inputs.end(), [&](const std::string& input) {
        return input == "-" ? isSameFile(file, stdin) : isSameFile(file, pathOf(input));
    });
}

}  // namespace

bool isInput(std::FILE* stream, const Paths& inputs) {
    return isAmong(stream, inputs);
}

void protectInputs(const Paths& inputs, const Options& options) {
    if (isInput(stdout, inputs) || isInput(stderr, inputs)) {
        throw std::runtime_error{"the output is redirected into an input file; send it elsewhere"};
    }
    for (const std::string& output : options.outputs()) {
        const bool input = output != "-" && isAmong(pathOf(output), inputs);
        if (!input && (isStandardOutput(output) || !isTranscript(pathOf(output)))) continue;
        throw std::runtime_error{std::string{"that would overwrite the "} +
                                 (input ? "input " : "transcript ") + shown(output) +
                                 "; choose another name for the output"};
    }
}

void keepApart(const OutputFile& results, const OutputFile& summary) {
    const bool bothStandard = isStandardOutput(results.path()) && isStandardOutput(summary.path());
    const bool bothFiles = !results.target().empty() && !summary.target().empty();
    if (bothStandard || isSameFile(pathOf(results.path()), pathOf(summary.path())) ||
        (bothFiles && isSameName(results.target(), summary.target()))) {
        throw std::runtime_error{"the results and the summary need a file each"};
    }
}

}  // namespace runner
