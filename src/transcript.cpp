#include <tictactoe/transcript.hpp>

#include "transcript/explain.hpp"
#include "transcript/line_reader.hpp"
#include "transcript/parser.hpp"
#include "transcript/referee.hpp"

namespace tictactoe {

using Kind = TranscriptEvent::Kind;

struct TranscriptReader::Stages {
    transcript::LineReader lines;
    transcript::Referee referee;
    const TranscriptEvent* current = nullptr;
    std::string refusedText;  // Kept for message(), which most callers never ask for.

    const TranscriptEvent* next() {
        if (const auto* event = referee.followUp()) return event;
        while (lines.hasLine()) {
            const std::string_view line = lines.takeLine();
            if (const auto* event = referee.judge(transcript::ParsedLine{line}, lines.number())) {
                if (event->kind == Kind::Refusal) refusedText = line;
                return event;
            }
        }
        if (!lines.complaint().empty()) return referee.finish(Status::NotATranscript);
        return lines.ended() ? referee.finish(Status::NoGame) : nullptr;
    }
};

TranscriptReader::TranscriptReader() : stages_{std::make_unique<Stages>()} {}
TranscriptReader::~TranscriptReader() = default;
TranscriptReader::TranscriptReader(TranscriptReader&& other) noexcept = default;
TranscriptReader& TranscriptReader::operator=(TranscriptReader&& other) noexcept = default;

Status TranscriptReader::feed(std::string_view bytes) {
    if (stages_->lines.ended()) return Status::InputEnded;
    stages_->lines.feed(bytes, false);
    return Status::Ok;
}

void TranscriptReader::finish() {
    if (!stages_->lines.ended()) stages_->lines.feed({}, true);
}

const TranscriptEvent* TranscriptReader::next() {
    return stages_->current = stages_->next();
}

std::string TranscriptReader::message() const {
    const TranscriptEvent* event = stages_->current;
    if (event == nullptr) return {};
    switch (event->kind) {
    case Kind::Refusal: return transcript::explainRefusal(stages_->referee, stages_->refusedText);
    case Kind::Warning:
        return "warning: these zeros are taken as the end of a game, though an end line has ten";
    case Kind::Failure:
        if (event->reason == Status::NoGame) return tictactoe::message(event->reason);
        return std::string{stages_->lines.complaint()};
    default: return {};
    }
}

}  // namespace tictactoe
