// One run: when it replaces its outputs, and its exit status.
#include <iostream>

#include "runner.hpp"

namespace runner {

using namespace platform;

namespace {

int refereeAll(const std::vector<Input>& inputs, const Options& options) {
    OutputFile results{options.output, shown(options.output)};
    std::optional<OutputFile> summary;
    Rows rows{summaryHeader()};
    if (options.summary) {
        keepApart(results, summary.emplace(*options.summary, shown(*options.summary)));
        summary->write(summaryHeader());
    }

    std::size_t usable = 0;
    bool flawed = false;
    for (const auto& [name, failure] : inputs) {
        const Totals totals = failure ? Totals{failure} : refereeFile(name, options, results);
        if (summary) summary->write(*rows.insert(summaryRow(name, totals)).first);
        if (!totals.failure) ++usable;
        if (totals.failure)
            std::cerr << "ttt-file-runner: " + totals.failure.about(shown(name)) + '\n';
        flawed = flawed || totals.refused > 0 || totals.warnings > 0;
    }
    results.finish();
    if (summary) summary->finish();

    // A run that refereed nothing replaces nothing, but it may leave a first record of why.
    if (usable == 0) {
        if (summary && !exists(summary->target())) summary->commit();
        return 2;
    }
    backUp(results.target(), summary ? summary->target() : Path{}, {});
    if (summary) {
        backUp(summary->target(), results.target(), rows);
        summary->commit();
        keepApart(results, *summary);  // Where letter case is ignored, this shows only now.
    }
    results.commit();
    return usable < inputs.size() || (options.strict && flawed) ? 1 : 0;
}

}  // namespace

int runFiles(const Paths& paths, const Options& options) {
    Paths inputs;
    try {
        const std::vector<Input> rows = findInputs(paths, options);
        for (const Input& row : rows) {
            if (!row.failure) inputs.push_back(row.name);
        }
        protectInputs(inputs, options);
        return refereeAll(rows, options);
    } catch (const std::exception& error) {
        // This may be protectInputs() refusing a stream, and must not land in an input either.
        const std::string text = std::string{"ttt-file-runner: "} + error.what() + '\n';
        if (!isInput(stderr, inputs)) {
            std::cerr << text;
        } else if (!isInput(stdout, inputs)) {
            std::cout << text;
        }
        std::cout.clear();  // If writing there was the failure, it has now been reported.
        return 2;
    }
}

}  // namespace runner
