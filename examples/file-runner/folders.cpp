// Turns folders into the hand-ins in them, and says what it leaves out.
#include <algorithm>
#include <map>

#include "runner.hpp"

namespace runner {

namespace fs = std::filesystem;
using namespace platform;

namespace {

bool isOutputOfThisRun(const Path& file, const Options& options) {
    // A file that a stream is redirected to counts only if it is empty or holds earlier output.
    // Any other may be a hand-in, and as an input it is protected from being appended to.
    if (isSameFile(file, stdout) || isSameFile(file, stderr))
        return is_empty(file) || isResults(file) || isGradebook(file);
    const Paths outputs = options.outputs();
    return std::any_of(outputs.begin(), outputs.end(), [&](const std::string& output) {
        return isSamePlace(file, pathOf(output));
    });
}

// Results, a gradebook, or a backup that was made of an output.
bool isEarlierOutput(const Path& file, const Options& options) {
    if (isResults(file) || isGradebook(file)) return true;
    const Path original = originalOf(file);
    return !original.empty() &&
           (isOutputOfThisRun(original, options) || isEarlierOutput(original, options)) &&
           !holds(file, Kind::GameEnd);
}

struct Listing {
    Paths files;
    // These are left out.
    Paths outputs;
    Paths links;
    Paths subfolders;
};

// Adds a folder's files in order of name. A folder on the command line has the depth 0.
void addFolder(const Path& folder, int depth, const Options& options, Listing& listing) {
    const std::size_t countBefore = listing.files.size();
    std::error_code unlisted;
    std::map<std::string, fs::directory_entry> entries;
    for (const auto& entry : fs::directory_iterator{folder, unlisted}) {
        if (!isHidden(entry.path())) entries.emplace(textOf(entry.path()), entry);
    }
    for (const auto& [name, entry] : entries) {
        std::error_code error;
        if (!entry.is_directory(error)) {
            // A broken link is kept, so that it leaves a record.
            const bool isFile = entry.is_regular_file(error) || !entry.exists(error);
            if (!isFile || isOutputOfThisRun(entry, options)) continue;
            (isEarlierOutput(entry, options) ? listing.outputs : listing.files).push_back(name);
        } else if (!is_directory(entry.symlink_status(error))) {
            listing.links.push_back(name);
        } else if (options.recursive) {
            addFolder(entry, depth + 1, options, listing);
        } else {
            listing.subfolders.push_back(name);
        }
    }
    // Listing the folder itself as a file gives it a row with an error. A folder needs that row if
    // it cannot be read, or if it has no hand-in and is the class's folder or a student's.
    if (unlisted || (depth <= 1 && listing.files.size() == countBefore))
        listing.files.push_back(textOf(folder));
}

// Gives the same result however the path is written.
Path realPathOf(const std::string& name) {
    std::error_code error;
    const Path real = fs::canonical(pathOf(name), error);
    return error ? pathOf(name) : real;
}

// Such as "a, b, c, d, e and 25 more".
std::string firstFewOf(const Paths& names) {
    const std::size_t few = std::min<std::size_t>(names.size(), 5);
    std::string text = shown(names[0]);
    for (std::size_t index = 1; index < few; ++index) text += ", " + shown(names[index]);
    return few == names.size() ? text
                               : text + " and " + std::to_string(names.size() - few) + " more";
}

// `given` holds the arguments. Those are always read, so no warning says that one is left out.
std::vector<std::string> warningsAbout(Listing listing, const std::set<Path>& given) {
    for (Paths* names : {&listing.outputs, &listing.subfolders})
        std::erase_if(*names, [&](const auto& name) { return given.contains(realPathOf(name)); });

    std::vector<std::string> warnings;
    for (const std::string& name : listing.outputs) {
        warnings.push_back(shown(name) +
                           " is left out, since it is this program's output and not a transcript");
    }
    for (const std::string& name : listing.links)
        warnings.push_back(shown(name) + " is a link to a folder, and is not followed");
    if (!listing.subfolders.empty()) {
        warnings.push_back("these subfolders are left out: " + firstFewOf(listing.subfolders) +
                           "; to include them, add --recursive");
    }
    std::set<Path> seen;
    for (const std::string& name : listing.files) {
        if (!seen.insert(realPathOf(name)).second)
            warnings.push_back(shown(name) + " is given more than once, and counts each time");
    }
    return warnings;
}

}  // namespace

Inputs findInputs(const Paths& arguments, const Options& options) {
    Listing listing;
    std::set<Path> given;
    for (const std::string& argument : arguments) {
        for (const std::string& match : expandWildcards(argument)) {
            given.insert(realPathOf(match));
            if (std::error_code absent; match != "-" && is_directory(pathOf(match), absent)) {
                addFolder(pathOf(match), 0, options, listing);
            } else {
                listing.files.push_back(match);
            }
        }
    }
    return {listing.files, warningsAbout(listing, given)};
}

}  // namespace runner
