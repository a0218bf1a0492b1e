// Containers that spare a search from allocating at each node.
#pragma once

#include <algorithm>
#include <array>
#include <cassert>
#include <deque>

#include "inlining.hpp"

namespace tictactoe::mnk {

template <typename T, unsigned Capacity>
class FixedVector {
public:
    // The items start uninitialised, since clearing them would cost more than a whole node.
    FixedVector() noexcept {}  // NOLINT(modernize-use-equals-default)

    void push(T item) noexcept {
        assert(size_ < Capacity);
        items_[size_++] = item;
    }
    // It has no branch to mispredict, but there must be room for the item either way.
    void pushIf(bool wanted, T item) noexcept {
        push(item);
        size_ -= wanted ? 0 : 1;
    }
    void clear() noexcept { size_ = 0; }
    void truncate(unsigned size) noexcept { size_ = std::min(size_, size); }
    void eraseIf(auto test) noexcept {
        size_ = static_cast<unsigned>(std::remove_if(begin(), end(), test) - begin());
    }

    [[nodiscard]] unsigned size() const noexcept { return size_; }
    [[nodiscard]] bool empty() const noexcept { return size_ == 0; }
    [[nodiscard]] bool contains(T item) const noexcept {
        return std::find(begin(), end(), item) != end();
    }
    T& operator[](unsigned index) noexcept { return items_[index]; }
    T* begin() noexcept { return items_.data(); }
    T* end() noexcept { return begin() + size_; }
    [[nodiscard]] const T* begin() const noexcept { return items_.data(); }
    [[nodiscard]] const T* end() const noexcept { return begin() + size_; }

private:
    unsigned size_ = 0;
    std::array<T, Capacity> items_;
};

// One T for each ply of a search, allocated when the search first goes that deep.
//
// A search must fit a thread's stack of 128 KB, and may go as many plies deep as there are cells.
// So the recursive functions keep their data here, and leave other work to TTT_NOINLINE functions,
// whose variables take up the stack only once. The searches themselves live on the heap.
template <typename T>
class PerPly {
public:
    TTT_NOINLINE T& operator[](unsigned ply) {
        while (items_.size() <= ply) items_.emplace_back();
        return items_[ply];
    }

private:
    std::deque<T> items_;
};

}  // namespace tictactoe::mnk
