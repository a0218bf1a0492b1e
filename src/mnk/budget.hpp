// Counts a search's nodes, and tells it when to give up.
#pragma once

#include <algorithm>
#include <cstdint>
#include <functional>
#include <utility>

namespace tictactoe::mnk {

class Budget {
public:
    // `shouldStop` is given the nodes so far, many times a second.
    explicit Budget(std::uint64_t nodes, std::function<bool(std::uint64_t)> shouldStop = {})
        : total_{nodes}, limit_{nodes}, shouldStop_{std::move(shouldStop)} {}

    // Lets the next search use only this many of the remaining nodes.
    void allow(std::uint64_t nodes) noexcept {
        limit_ = used_ + std::min(nodes, remaining());
        ranOut_ = false;
    }

    // Takes these nodes, or returns false if the search must give up.
    [[nodiscard]] bool spend(std::uint64_t nodes = 1) {
        if (used_ >= nextPoll_) {
            nextPoll_ = used_ + pollInterval;
            if (shouldStop_ && shouldStop_(used_)) total_ = limit_ = used_;
        }
        ranOut_ = nodes > limit_ - used_;
        used_ = ranOut_ ? limit_ : used_ + nodes;
        return !ranOut_;
    }

    // Whether the last call of spend() was refused.
    [[nodiscard]] bool ranOut() const noexcept { return ranOut_; }
    [[nodiscard]] std::uint64_t used() const noexcept { return used_; }
    [[nodiscard]] std::uint64_t remaining() const noexcept { return total_ - used_; }

private:
    static constexpr std::uint64_t pollInterval = 4096;

    std::uint64_t total_;
    std::uint64_t limit_;
    std::uint64_t used_ = 0;
    std::uint64_t nextPoll_ = pollInterval;
    bool ranOut_ = false;
    std::function<bool(std::uint64_t)> shouldStop_;
};

}  // namespace tictactoe::mnk
