#include "line_reader.hpp"

namespace tictactoe::transcript {

void LineReader::feed(std::string_view bytes, bool isLast) {
    // Dropping taken lines only once they are most of the text keeps time linear.
    if (start_ > text_.size() / 2) {
        text_.erase(0, start_);
        whole_ -= start_;
        start_ = 0;
    }

    const std::size_t oldSize = text_.size();
    decoder_.decode(bytes, isLast, text_);
    if (text_.size() > oldSize) {
        // A CR that ends a chunk ends its line at once. If the line is taken, its LF must go too.
        if (afterReturn_ && text_[oldSize] == '\n' && !hasLine()) ++start_;
        afterReturn_ = text_.back() == '\r';
    }

    std::size_t end = text_.size();
    while (end > oldSize && !isBreak(text_[end - 1])) --end;
    if (end > oldSize) whole_ = end;
    if (text_.size() - whole_ > maxLineSize) text_.resize(whole_ + maxLineSize + 1);

    if (isLast && text_.size() > whole_) {
        text_ += '\n';
        whole_ = text_.size();
    }
    ended_ = isLast;
}

}  // namespace tictactoe::transcript
