// What the name of a file in a folder says about it. examples/web/names.ts has the same rules.
#include <algorithm>
#include <array>

#include "common/prompt.hpp"
#include "runner.hpp"

namespace runner {
namespace {

// A move in a comment, or a statement such as `p1 = a1;`, would be taken for a game.
constexpr std::array sourceEndings{".c",     ".cc",  ".cpp",  ".cs", ".cxx", ".dart",  ".go",
                                   ".h",     ".hpp", ".java", ".js", ".jsx", ".kt",    ".lua",
                                   ".mjs",   ".php", ".py",   ".rb", ".rs",  ".scala", ".sh",
                                   ".swift", ".ts",  ".tsx",  ".vb"};

}  // namespace

bool endsIn(const std::string& name, const std::string& ending) {
    const std::string real = platform::nameInCloud(name).value_or(name);
    return examples::upperCase(real).ends_with(examples::upperCase(ending));
}

std::string objectionTo(const std::string& name, const std::string& only) {
    if (!endsIn(name, only))
        return "its name does not end in " + tictactoe::printable(only, 300) +
               ", so it is not read";
    if (platform::nameInCloud(name)) return "this file is only in iCloud; download it first";
    if (std::any_of(sourceEndings.begin(), sourceEndings.end(),
                    [&](const char* ending) { return endsIn(name, ending); }))
        return "this is source code, so it is not read; the moves belong in a plain text file";
    return {};
}

}  // namespace runner
